hanoi-name = Tower of Hanoi
hanoi-other-names = rings, pyramid
hanoi-about = Move the tower ring by ring, never a larger on a smaller.
hanoi-goal = Move all the rings to the marked peg.
hanoi-rules =
    Eight rings lie on the first peg. Move them all to the second, the one in the middle. Many books take the third instead, and the settings offer that too.
    A move takes the top ring of one peg to another. A larger ring may never lie on a smaller.
    Eight rings take 255 moves, and each new ring doubles the work. If the tower is new to you, start with three or four in the settings. A scattered start makes every game different.
hanoi-controls = Drag a ring to another peg, or choose the two pegs in turn: tap them, type 1, 2 or 3, or use the arrows and Enter.
hanoi-touch = Drag one ring at a time, and never put it on a smaller one.
hanoi-notation = A position is each ring’s peg, smallest ring first, such as 11111111, with up to 64 rings. A move is two pegs, from and to, such as 1:2.
hanoi-on-paper = Move one top ring at a time, never onto a smaller one. Write each move as two pegs, from and to, such as 1:2.
hanoi-setting-rings = Rings
hanoi-setting-scattered = Scattered start
hanoi-setting-target = Goal peg
hanoi-goal-in-words = all rings on peg { $peg }

hanoi-notation-rings = the number of rings, all on the first peg
hanoi-notation-stacks = a list of the rings on each peg
hanoi-notation-pairs = the two pegs, a move to a line
hanoi-notation-zero-based = pegs numbered 0, 1 and 2
hanoi-notation-letters = pegs named A, B and C
hanoi-notation-triples = the ring, then the two pegs
hanoi-notation-sentences = a sentence for each move
hanoi-bad-count = There must be from 1 to { $most } rings.
hanoi-missing-ring = Ring { $ring } is on no peg. Each ring must be listed once.
hanoi-bad-stack = A larger ring lies on a smaller one here.
hanoi-other-ring = The top ring of peg { $peg } is { $top }, not { $ring }.

hanoi-not-a-move = “{ $text }” is not a move. Write two pegs from 1 to 3, such as 1:2.
hanoi-same-peg = Choose another peg for the ring.
hanoi-empty-peg = There is no ring on peg { $peg }.
hanoi-too-large = Ring { $ring } is larger than ring { $top }, and cannot lie on it.

hanoi-prompt = Choose a peg to take from, then one to put on.
hanoi-prompt-touch = Carry the tower to the flag, ring by ring.
hanoi-prompt-largest = Bring the largest ring to peg { $peg }.
hanoi-largest-done = The largest ring is on peg { $peg }.
hanoi-done = The tower stands on peg { $peg }.
hanoi-goal-peg = { $peg } · goal
hanoi-settled = In place
hanoi-peg = Peg { $peg }{ $count ->
    [0] { " " }is empty.
    [one] : ring { $rings }.
   *[other] , from the bottom: rings { $rings }.
}
hanoi-remark = Ring { $ring } from peg { $from } to peg { $to }.

hanoi-hint-largest = Ring { $largest } must reach peg { $target }, so { $smaller ->
    [one] the smallest must wait
   *[other] gather the { $smaller } smaller ones
} on peg { $spare }
hanoi-hint-clear = { hanoi-hint-largest }: move ring { $ring } from peg { $from } to { $to }.
hanoi-hint-chain = { hanoi-hint-largest }. On the way, ring { $freed } needs peg { $next }: move ring { $ring } from peg { $from } to { $to }.
hanoi-hint-home = Ring { $ring } is the largest not yet in place, and its way is clear: move it from peg { $from } to { $to }.

hanoi-technique-largest = Largest ring first
    .nudge = Find the largest ring that is not in its place. Is anything in its way?
    .idea = Nothing lies on ring { $largest }, and no smaller ring is on peg { $target }. Once there, it never has to move again.
hanoi-technique-clear = Clearing the way
    .nudge = Find the largest ring that is not in its place. Where must the smaller ones wait, so that it can move?
    .idea = Ring { $largest } can go to peg { $target } only when every smaller ring is on peg { $spare }. That is the same puzzle, with fewer rings.
hanoi-technique-odd-even = Odd or even
    .nudge = A whole tower has to move now. Where is it going, and how many rings does it have?
    .idea = The tower that starts at the marked ring is going to peg { $target }. { $odd ->
        [1] It has { $count } rings, an odd number, so its top ring goes there first.
       *[0] It has { $count } rings, an even number, so its top ring goes to the other peg first.
    }

## Worksheets

hanoi-paper = A move takes the top ring of one peg to another, never onto a smaller ring. In each box, write the two pegs of a move, from and to, such as 1:2.
hanoi-paper-goal = Gather all the rings on peg { $peg }.

## Assignments

hanoi-task =
    Rings of different sizes lie on three pegs, numbered 1, 2 and 3. On each peg, the smaller rings lie above the larger.
    A move takes the top ring of one peg and puts it on another peg, which must be empty or have a larger ring on top. Move all the rings to peg { $target }.
hanoi-task-input = The only line has a digit for each ring, from the smallest to the largest: the peg that it is on. So `113` means that the two smaller rings are on peg 1, and the largest is on peg 3.
hanoi-task-input-rings = The only line has the number of rings. They all begin on peg 1.
hanoi-task-input-stacks = The only line has three lists, one for each peg, with its rings from the bottom to the top. The smallest ring is 1. So `[[2,1],[],[3]]` means that the largest ring is alone on peg 3.
hanoi-task-limits = The number of rings is from 1 to { $rings }.
hanoi-task-output = Print the moves in order, with spaces or line breaks between them. A move is the peg that the ring leaves, a colon, and the peg that it goes to, such as `1:3`.
hanoi-task-output-pairs = Print the moves in order, each on its own line: the peg that the ring leaves, a space, and the peg that it goes to, such as `1 3`.
hanoi-task-output-zero-based = Print the moves in order, each on its own line: the peg that the ring leaves, a space, and the peg that it goes to. In the output, pegs 1, 2 and 3 are written as 0, 1 and 2.
hanoi-task-output-letters = Print the moves in order, each on its own line, such as `A->C` for a move from peg 1 to peg 3. Pegs 1, 2 and 3 are written as A, B and C.
hanoi-task-output-triples = Print the moves in order, each on its own line as three numbers: the ring, the peg that it leaves, and the peg that it goes to. The smallest ring is 1.
hanoi-task-output-sentences = Print the moves in order, each on its own line, such as `Move disk 1 from A to C`. The smallest ring is 1, and pegs 1, 2 and 3 are written as A, B and C.
hanoi-case-spare-peg = The tower does not stand on the first peg.
hanoi-case-largest-home = The largest ring is already in its place.
hanoi-case-only-largest-away = All but the largest ring are on the goal peg, and must leave it.
