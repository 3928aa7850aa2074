/* Words are read as wide strings, as a letter such as å takes two bytes of UTF-8. */
#include <locale.h>
#include <stdio.h>
#include <wchar.h>

enum { MOST_WORDS = 501, LETTERS = 4, UNSEEN = -1 };

static wchar_t words[MOST_WORDS][LETTERS + 1];
static int count, next[MOST_WORDS], length[MOST_WORDS];

static int differences(const wchar_t *a, const wchar_t *b) {
    int found = 0;
    for (int i = 0; i < LETTERS; i++)
        found += a[i] != b[i];
    return found;
}

static int place_of(const wchar_t *word) {
    int place = 0;
    while (differences(words[place], word) > 0)
        place++;
    return place;
}

/* From the target, so that `next` leads forwards. */
static void search(int target) {
    int queue[MOST_WORDS] = {target}, tail = 1;
    for (int i = 0; i < count; i++)
        length[i] = i == target ? 1 : UNSEEN;
    for (int head = 0; head < tail; head++) {
        for (int i = 0; i < count; i++) {
            if (length[i] == UNSEEN && differences(words[queue[head]], words[i]) == 1) {
                length[i] = length[queue[head]] + 1;
                next[i] = queue[head];
                queue[tail++] = i;
            }
        }
    }
}

int main(void) {
    setlocale(LC_ALL, "");
    while (wscanf(L"%4ls", words[count]) == 1 && words[count][0] != L'#')
        count++;
    for (wchar_t begin[LETTERS + 1], target[LETTERS + 1];
         wscanf(L"%4ls %4ls", begin, target) == 2;) {
        int word = place_of(begin);
        search(place_of(target));
        if (length[word] == UNSEEN) {
            printf("%ls %ls: ingen lösning\n", begin, target);
            continue;
        }
        printf("%ls %ls: %d ord\n", begin, target, length[word]);
        for (; length[word] > 1; word = next[word])
            printf("%ls -> ", words[word]);
        printf("%ls\n", target);
    }
    return 0;
}
