/* The command as it was typed, for a file that says what made it. */
#ifndef COMMANDS_TYPED_H
#define COMMANDS_TYPED_H

/* `arguments` follow the program's name, and end with NULL. Call it before they are parsed. */
void remember_typed_command(char *const *arguments);

/* Quoted for a shell, where that is needed. */
const char *typed_command(void);

#endif
