package main

import "slices"

func selfTest(begin string, target string, words []string) (count int) {
	for range len(slices.Clone(words)) {
		count++
	}
	return max(count, len(begin), len(target))
}
