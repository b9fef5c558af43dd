constellations-name = Constellations
constellations-other-names = stars, sky, zodiac, astronomy
constellations-about = Learn all 88, drawn from the real positions of their stars.
constellations-goal = Name ten constellations from their stars.
constellations-rules =
    A constellation is drawn as you would see it from the ground, with brighter stars larger and in their own colours. Name it: choose among four, or type its name in Latin, English or Ukrainian. Small slips are forgiven.
    A game is ten questions, and each right answer scores. Those you miss come back more often. Study the atlas before your first answer; after that, opening it counts as help.
    The higher levels take the lines away, and then turn the figure and set it among its neighbours.
constellations-controls = Press an answer or its number, or type a name and Enter. 0 opens the atlas.
constellations-touch = Tap its name. You can study them in the atlas first.
constellations-notation = A position has a line for each question: the constellation, the four options and an angle, as in “orion leo orion crux ursa-major 40”. A move is a name, or next.
constellations-setting-answers = Answers
constellations-setting-region = Sky
constellations-value-lines = with lines
constellations-value-stars = without lines
constellations-value-sky = among neighbours
constellations-value-choice = one of four
constellations-value-typed = typed
constellations-value-all = all 88
constellations-value-north = northern
constellations-value-south = southern
constellations-value-zodiac = zodiac

constellations-unknown = No constellation is called “{ $text }”. Try again: it costs nothing.
constellations-ambiguous = That could be { $one } or { $other }. Type it again.
constellations-not-offered = { $name } is not one of the four answers.
constellations-answer-first = Name this constellation first.
constellations-answered = This one is answered. Go on with “next”.
constellations-bad-question = A question is a constellation, four different options with it among them, and an angle below 360.
constellations-too-many = A game has from 1 to { $most } questions.

constellations-ask = Which constellation is this?
constellations-ask-middle = Which constellation is in the middle?
constellations-prompt = Name
constellations-description = A figure of { $stars } stars { $hemisphere ->
    [north] in the northern sky
    [south] in the southern sky
   *[equator] on the celestial equator
}.
constellations-right = Right! It is { $name }.
constellations-wrong = No, it is { $name }.
constellations-brightest = Brightest star: { $star }.
constellations-hemisphere = { $hemisphere ->
    [north] Northern hemisphere.
    [south] Southern hemisphere.
   *[equator] On the equator, in both hemispheres.
}
constellations-season = Evenings of { $season ->
    [winter] December to February (northern winter)
    [spring] March to May (northern spring)
    [summer] June to August (northern summer)
   *[autumn] September to November (northern autumn)
}.
constellations-question = Question
constellations-atlas = Atlas
constellations-to-atlas = To the atlas
constellations-triumph = { $right } out of { $count }!
constellations-next = Next
constellations-previous = Back
constellations-leaf = Ten on
constellations-close = To the quiz

constellations-hint = The atlas has such a figure for { $latin }: { $stars } stars, { $bright ->
    [0] all faint
   *[other] { $bright } of them bright
}.
constellations-hint-next = Go on to the next question.
