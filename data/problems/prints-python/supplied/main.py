import sys

from ladder import print_ladder

with open(sys.argv[1]) as file:
    print_ladder(sys.argv[2], sys.argv[3], file.read().split())
