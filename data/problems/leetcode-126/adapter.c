/* The judge once had the last two parameters the other way round. */
typedef char ***older_form_(char *, char *, char **, int, int **, int *);

static int adapter(char *begin, char *target, char **words, int count) {
    int found = 0, *sizes = NULL;
    void *last[] = {&found, &sizes};
    int older = __builtin_types_compatible_p(__typeof__(findLadders), older_form_);
    char ***ladders = findLadders(begin, target, words, count, last[older], last[!older]);
    answer_open();
    for (int i = 0; i < found; i++)
        answer_ladder(ladders[i], sizes[i]);
    answer_close();
    return 0;
}
