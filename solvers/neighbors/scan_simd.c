/* The same scan, many words at a time.
 *
 * Words are stored in blocks, turned on their side: all the first letters of a block, then all its
 * second letters, and so on. One vector instruction then compares a letter against 16 words. It
 * is still O(N) a word; only the constant changes. */
#include "core/finder.h"
#include "core/processor.h"

#include <string.h>

#ifdef WL_X86
#include <immintrin.h>
#endif

enum { BLOCK = 64 };

static wl_error turn_words(wl_index *index, wl_budget *budget) {
    const wl_dictionary *dictionary = index->dictionary;
    size_t length = dictionary->length, blocks = (dictionary->count + BLOCK - 1) / BLOCK;
    wl_error error = wl_index_allocate(index, 0, blocks * BLOCK * length * sizeof(wl_letter));
    if (error)
        return error;
    wl_letter *turned = memset(index->arrays[0], 0, index->bytes);
    for (wl_id word = 0; word < dictionary->count; word++) {
        if (!wl_budget_allows(budget, word))
            return WL_ERROR_BUDGET;
        wl_letter *lane = turned + word / BLOCK * (BLOCK * length) + word % BLOCK;
        for (size_t p = 0; p < length; p++)
            lane[p * BLOCK] = wl_letters_of(dictionary, word)[p];
    }
    return WL_OK;
}

/* Sets a bit for each word in the block that matches in all places but one. */
typedef uint64_t block_matcher(const wl_letter *block, const wl_letter *letters, size_t length);

static inline wl_span scan_blocks(const wl_index *index, wl_probe *probe, block_matcher *match) {
    size_t words = index->dictionary->count, length = index->dictionary->length, count = 0;
    const wl_letter *turned = index->arrays[0];
    for (wl_id first = 0; first < words; first += BLOCK) {
        uint64_t hits = match(turned + first * length, probe->letters, length);
        for (; hits; hits &= hits - 1) {
            wl_id word = first + (wl_id)__builtin_ctzll(hits);
            if (word < words) /* not the padding of the last block */
                probe->found[count++] = word;
        }
    }
    probe->compared += words;
    return (wl_span){probe->found, count};
}

/* Plain loops, in a shape that compilers turn into whatever vectors the processor has. */
static inline uint64_t match_portably(const wl_letter *block, const wl_letter *letters,
                                      size_t length) {
    uint16_t differences[BLOCK] = {0}, any = 0;
    for (size_t p = 0; p < length; p++)
        for (size_t lane = 0; lane < BLOCK; lane++)
            differences[lane] += block[p * BLOCK + lane] != letters[p];
    for (size_t lane = 0; lane < BLOCK; lane++)
        any |= differences[lane] == 1;
    uint64_t hits = 0;
    for (size_t lane = 0; any && lane < BLOCK; lane++)
        hits |= (uint64_t)(differences[lane] == 1) << lane;
    return hits;
}

static wl_span scan_portably(const wl_index *index, wl_id word, wl_probe *probe) {
    (void)word;
    return scan_blocks(index, probe, match_portably);
}

#ifdef WL_X86
WL_AVX2 static inline uint64_t match_with_avx2(const wl_letter *block, const wl_letter *letters,
                                               size_t length) {
    /* A match adds -1, so a neighbor's lane counts down to zero. */
    __m256i start = _mm256_set1_epi16((short)(length - 1)), left[4] = {start, start, start, start};
    const __m256i *rows = (const __m256i *)block;
    for (size_t p = 0; p < length; p++) {
        __m256i letter = _mm256_set1_epi16((short)letters[p]);
        for (size_t i = 0; i < 4; i++)
            left[i] =
                _mm256_add_epi16(left[i], _mm256_cmpeq_epi16(_mm256_loadu_si256(rows++), letter));
    }
    uint64_t hits = 0;
    for (size_t i = 0; i < 4; i += 2) {
        /* Packing to bytes interleaves the two vectors; the permutation undoes that. */
        __m256i bytes = _mm256_permute4x64_epi64(_mm256_packs_epi16(left[i], left[i + 1]), 0xD8);
        __m256i zeros = _mm256_cmpeq_epi8(bytes, _mm256_setzero_si256());
        hits |= (uint64_t)(uint32_t)_mm256_movemask_epi8(zeros) << (16 * i);
    }
    return hits;
}

WL_AVX2 static wl_span scan_with_avx2(const wl_index *index, wl_probe *probe) {
    return scan_blocks(index, probe, match_with_avx2);
}
#endif

static wl_span scan_simd(const wl_index *index, wl_id word, wl_probe *probe) {
#ifdef WL_X86
    if (WL_HAS_AVX2())
        return scan_with_avx2(index, probe);
#endif
    return scan_portably(index, word, probe);
}

const wl_finder wl_scan_simd = {
    .info.name = "scan-simd",
    .info.summary = "the scan with vector compares, 16 words an instruction",
    .info.build_cost = "O(N * L)",
    .info.find_cost = "O(N * L)",
    .build = turn_words,
    .find = scan_simd,
};

const wl_finder wl_scan_simd_portable = {
    .info.name = "scan-simd",
    .build = turn_words,
    .find = scan_portably,
};
