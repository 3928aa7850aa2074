# WRONG: it takes words out of the list as it meets them, so a second pair finds them gone.
words = set(open(input("File: ")).read().split())
while begin := input("From: "):
    end = input("To: ")
    ladders = [[begin]] if begin in words and begin != end else []
    words.discard(begin)
    for ladder in ladders:
        last = ladder[-1]
        near = {last[:p] + c + last[p + 1:] for p in range(len(last))
                for c in "abcdefghijklmnopqrstuvwxyz"} & words
        words -= near
        ladders += [ladder + [word] for word in sorted(near)]
    print(next((ladder for ladder in ladders if ladder[-1] == end), "Sorry."))
