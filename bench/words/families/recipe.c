/* Which lists can be made, and what a tree's options leave open. */
#include "support/text.h"
#include "words/families/family.h"

enum { TREE_DEPTH = 4 };

static char *complete_tree(recipe *wanted) {
    size_t branching = wanted->branching = wanted->branching ? wanted->branching : TREE_BRANCHING;
    if (wanted->size && !wanted->steps) {
        wanted->steps = deepest_tree(branching, wanted->size);
        wanted->size = 0;
    }
    size_t depth = wanted->steps = wanted->steps ? wanted->steps : TREE_DEPTH;
    g_autofree char *tree =
        g_strdup_printf("a tree with --branching %zu and --steps %zu", branching, depth);
    if (branching > WL_MAX_LENGTH / depth)
        return g_strdup_printf("%s needs words of %zu times %zu letters, and the limit is %d", tree,
                               branching, depth, WL_MAX_LENGTH);
    size_t size = words_in_tree(branching, depth), length = branching * depth;
    if (size > WL_MAX_WORDS)
        return g_strdup_printf("%s has more than the limit of %s words", tree,
                               count_label(WL_MAX_WORDS).text);
    if (wanted->size && wanted->size != size)
        return g_strdup_printf("%s has %s words, not %s; leave out the size", tree,
                               count_label((double)size).text,
                               count_label((double)wanted->size).text);
    if (wanted->length && wanted->length < length)
        return g_strdup_printf("%s needs words of at least %zu letters; leave out --length", tree,
                               length);
    wanted->size = size;
    wanted->length = MAX(wanted->length, length);
    return NULL;
}

char *complete_recipe(recipe *wanted) {
    const family *kind = wanted->kind;
    if (kind == &tree_family)
        return complete_tree(wanted);
    if (wanted->branching && kind != &random_family)
        return g_strdup("--branching goes only with the families tree and random");
    if (kind && wanted->size > kind->capacity(wanted->length))
        return g_strdup_printf(
            "%s has at most %s words of %zu letter%s, not %s; lower --size or change --length",
            kind->name, count_label((double)kind->capacity(wanted->length)).text, wanted->length,
            plural(wanted->length), count_label((double)wanted->size).text);
    if (wanted->branching && !random_can_branch(wanted->size, wanted->length, wanted->branching))
        return g_strdup_printf("%s random words of %zu letter%s cannot have %zu neighbor%s each; "
                               "change --branching, the size or --length",
                               count_label((double)wanted->size).text, wanted->length,
                               plural(wanted->length), wanted->branching,
                               plural(wanted->branching));
    return NULL;
}
