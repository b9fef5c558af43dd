filler-name = Filler
filler-other-names = flood, flood it, seven colours
filler-about = Flood the field from your corner, one colour at a time.
filler-goal = Win more cells than your opponent.
filler-rules =
    You own the top left corner of a field of coloured cells, and your opponent the bottom right. On your turn, choose a colour that touches your territory. The territory takes that colour and absorbs every connected cell of it.
    You may not choose your opponent’s colour. If that leaves you nothing, you pass. When neither can move, whoever has more cells wins, and equal counts draw.
    The largest bite is not always the best. Race for the middle and fence land off: what lies behind your wall can wait. For a quick game that the hard opponent can work out to the end, set the field to 8×7.
filler-controls = Point at a colour on the field, press its button or type its digit. Drag over the field to see what each colour would bring.
filler-touch = Tap a colour on the field, and your corner takes all its neighbours of that colour.
filler-notation = A position is who moves, top or bottom, and then rows of colour digits. A move is a digit.
filler-setting-colours = Colours

filler-colour-0 = grey
filler-colour-1 = red
filler-colour-2 = yellow
filler-colour-3 = green
filler-colour-4 = blue
filler-colour-5 = purple
filler-colour-6 = pink
filler-colour-7 = cyan
filler-colour-8 = orange
filler-colour-9 = brown

filler-too-large = A field can have at most { $most } cells.
filler-same-corners = The top left and bottom right corners must differ in colour.
filler-not-a-colour = “{ $text }” is not a colour. Write its digit, such as 3.
filler-own-colour = You are { $colour } already. Choose another colour.
filler-opponents-colour = Your opponent is { $colour }, so you cannot choose it now.
filler-out-of-touch = No { $colour } cell touches your territory.

filler-start = { $turn } Choose a colour to grow from the { $home ->
    [0] top left
   *[other] bottom right
} corner.
filler-took = { $who }: { $colour }, +{ $gain }. { $turn }
filler-passed = { $who ->
    [you] You have no colour to choose, and pass.
    [computer] The computer has no colour to choose, and passes.
    [first] Player 1 has no colour to choose, and passes.
   *[second] Player 2 has no colour to choose, and passes.
} { $turn }
filler-final = Nobody can move. The count is { $own } to { $other }.
filler-final-for-two = Nobody can move. Player 1 has { $own }, and Player 2 has { $other }.
filler-remark = The { $corner } territory turns { $colour } and grows by { $gain } to { $total }.
filler-holding = { $who }: { $colour }, { $total ->
    [one] one cell
   *[other] { $total } cells
}.
filler-offer = Colour { $digit }, { $colour }, gains { $gain }.

filler-hint-only = Take { $colour }: it is the only colour open to you.
filler-hint-wins = Take { $colour } (+{ $gain }): from there you can win, whatever your opponent does.
filler-hint-draws = Take { $colour } (+{ $gain }): it holds the draw. You can win only if your opponent makes a mistake.
filler-hint-loses = You cannot win unless your opponent makes a mistake, but { $colour } (+{ $gain }) should keep the most land.
filler-hint-most = Take { $colour }: no colour gains more now (+{ $gain }), and it looks best for later too.
filler-hint-reach = Take { $colour }: it gains only { $gain }, not { $most }, but gets you to more of the open field first.
filler-hint-deny = Take { $colour } (+{ $gain }): while you hold it, your opponent cannot take { $denied } with it.
filler-hint-ahead = Take { $colour }: it gains only { $gain }, not { $most }, but a few moves on it leaves you more land.

filler-technique-only = No choice
    .nudge = Which colours touch your land? Remember that you cannot take your opponent’s.
    .idea = Only the colour of the marked cells is open to you.
filler-technique-biggest = The biggest bite
    .nudge = Count the cells that each colour would bring, all along your border.
    .idea = The marked cells all join you in one move, and no colour brings more.
filler-technique-over-half = More than half
    .nudge = With { $needed } cells you cannot be caught. How many do you still need?
    .idea = The marked cells take you past half of the field, and cells are never lost.
filler-technique-two-ahead = Two moves ahead
    .nudge = Look behind the cells that touch you. What could you take on the move after this one?
    .idea = A small step now brings you next to the marked cells, which are a bigger prize.
filler-technique-deny = Take their colour
    .nudge = Which colour would your opponent like to take next?
    .idea = Your opponent could take the marked cells next, but not while that colour is yours.
filler-technique-cut-off = Cut it off
    .nudge = Could one move build a wall that your opponent cannot get round?
    .idea = One move shuts your opponent out of the marked cells. You can collect them later.
filler-technique-can-wait = Safe cells can wait
    .nudge = Which cells could your opponent still take from you, and which are out of reach?
    .idea = Your opponent cannot get to the marked cells, so leave them for last. First take cells that you could lose.
filler-technique-centre = Race for open land
    .nudge = The biggest bite may not be the best here. Which colour takes you towards the middle or the open land?
    .idea = The marked cells are not the biggest bite, but from them you are nearer to more of the free cells.
filler-technique-look-ahead = Look ahead
    .nudge = No simple rule decides here. Try each colour in your head, with your opponent’s answer.
    .idea = The marked cells are not the biggest bite, but they look better a few moves on.
filler-cells = { $cells ->
    [one] one cell
   *[other] { $cells } cells
}
filler-teach = Take { $colour } (+{ $gain }): { $idea ->
    [only] it is the only colour open to you
    [biggest] no colour brings more now
    [over-half] that makes { $total }, more than half of the field
    [two-ahead] then { filler-cells } of one colour will be one move away
    [deny] while you hold it, your opponent cannot take { filler-cells } with it
    [cut-off] it shuts your opponent out of { $cells } more cells
    [can-wait] the cells behind your wall can wait
    [centre] it gets you to more of the open field first
   *[look-ahead] { $moves ->
        [0] it should leave you more land a few moves on
       *[other] then you can have more than half of the field in { $moves } moves, counting this one
    }
}.

filler-review-only = the only colour
filler-review-best = looks best
filler-review-sound = looks fine
filler-review-loss = seems to give up about { filler-cells }{ $lead ->
    [0] {""}
   *[1] , and the lead
}

## Worksheets

filler-paper = Numbers stand for colours. Players take turns to choose a colour that touches their own land, but not the colour of the other’s land. Their land turns that colour, and the patches of it that they touch become theirs. Whoever has more cells at the end wins. Write your colour’s number in the box.
filler-paper-own = your land
filler-paper-other = the other’s land

## Assignments

filler-task =
    A field is a rectangle of coloured cells. The player `top` owns the top left cell, and the player `bottom` the bottom right one. A player’s territory is that cell and all the cells of its colour that are joined to it by their sides.
    A move chooses a colour that some cell beside your territory has, and that is not the colour of your opponent’s territory. Your whole territory takes that colour, and so grows by all the cells of that colour that are joined to it. A player who has no such colour passes. When neither can move, the one with more cells wins, and equal counts are a draw.
filler-task-input = The first line says who moves: `top` or `bottom`. Each further line is a row of the field, from the top, with a digit for each cell’s colour.
filler-task-limits = The field is at most { $width } cells wide and { $height } high, and the colours are from 1 to { $colours }. At most { $free } cells belong to neither player. The player to move has a move, unless the game is over.
filler-task-output = A move is the colour’s digit.
filler-case-greedy = The colour that takes the most cells is a mistake.
filler-case-over = The game is already over.
