def print_ladder(begin, target, words):
    ladders, unseen = [[begin]], set(words) - {begin}
    for ladder in ladders:
        if ladder[-1] == target:
            print(f"a {len(ladder) - 2}-rung word ladder exists "
                  f"between {begin} and {target}.")
            print(*ladder, sep="\n")
            return
        for word in sorted(unseen):
            if sum(a != b for a, b in zip(word, ladder[-1])) == 1:
                unseen.remove(word)
                ladders.append(ladder + [word])
    print(f"no word ladder can be found between {begin} and {target}.")
