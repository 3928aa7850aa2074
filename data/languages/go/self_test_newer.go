package main

import "slices"

func selfTest(begin string, target string, words []string) int {
	return len(slices.Collect(slices.Values(words)))
}
