hot-cold-name = Hot and Cold
hot-cold-other-names = treasure hunt, warmer, colder
hot-cold-about = Find buried treasure by ear: the nearer you are, the higher the tone.
hot-cold-goal = Move the detector into the hidden circle.
hot-cold-rules =
    A treasure lies in a small circle under the sand. Move the detector: its tone rises as you near the circle and falls as you leave it. Get inside, and you win. Try it with your eyes closed!
    On a touch screen, with no sound, or if you ask for it, a thermometer shows the same. A shorter way earns more points and up to three stars.
    Higher levels shrink the circle and pay more. With several rounds, each treasure is a level harder than the last.
hot-cold-controls = The arrows move the detector, and it also follows a finger or the mouse. T shows the thermometer.
hot-cold-touch = Drag the detector by its handle. The nearer you are, the higher the thermometer and the tone.
hot-cold-notation = The beach is 45 by 25, or 31 by 39 if it is tall, counted from 0. “cursor” gives x, y and the warmth there, from 0 to 1000, and each “heard” gives the same for an earlier step. The moves are up, down, left and right.
hot-cold-setting-beach = Beach
hot-cold-value-wide = wide
hot-cold-value-tall = tall

hot-cold-no-such-circle = No circle of this level gives the warmth that is written here.
hot-cold-already-inside = The cursor is already inside the circle.
hot-cold-edge = The beach ends here.

hot-cold-treasures = Treasures
hot-cold-warmth = Warmth
hot-cold-meter = Thermometer
hot-cold-listen = Listen: the higher the tone, the nearer you are.
hot-cold-drag = Drag to find the treasure
hot-cold-watch = Move, and watch the thermometer.
hot-cold-feeling = { $band ->
    [burning] Burning!
    [hot] Hot!
    [warm] Warm.
    [cool] Cool.
   *[cold] Cold.
} { $trend ->
    [1] Getting warmer ↑
    [0] No change.
   *[other] Getting colder ↓
}
hot-cold-found = { $stars } Found! Steps: { $steps }; the shortest way: { $shortest }.
hot-cold-next = { $stars } Found! Now for the next one.
hot-cold-won = The treasure is yours!
hot-cold-try-more = { $level ->
    [5] Can you do it with your eyes closed?
   *[other] A higher level hides a smaller circle.
}
hot-cold-description = You are at { $x } across and { $y } down. The warmth is { $warmth } of 1000.

hot-cold-hint-try = Try going { $way }, and notice whether it gets warmer.
hot-cold-hint-sure = Go { $way }, since all that you have heard points that way.

hot-cold-technique-try = Try a step
    .nudge = Standing still tells you nothing about which way to go. How could you find out more?
    .idea = Take a step from the marked place, and compare: is it warmer or colder?
hot-cold-teach-try = Try a step { $way }, and notice whether it gets warmer.
hot-cold-technique-onward = Warmer: keep going
    .nudge = Did it get warmer or colder with your last step?
    .idea = It got warmer with the marked step. Go straight on for as long as it keeps getting warmer.
hot-cold-teach-onward = Keep going { $way }, since it is getting warmer.
hot-cold-technique-back = Colder: turn back
    .nudge = Did your last step bring you nearer?
    .idea = It got colder with the marked step, so the warmest place on this line is behind you.
hot-cold-teach-back = Go back { $way }, where it was warmer.
hot-cold-technique-turn = Turn the corner
    .nudge = This line is getting no warmer. Which ways are left to try?
    .idea = The marked place is about the warmest on this line, so the treasure lies off to one side of it.
hot-cold-teach-turn = Turn, and try a step { $way }.
hot-cold-technique-close = Small steps
    .nudge = It is burning hot. What could go wrong if you hurry?
    .idea = The treasure is within a few steps of the marked place. Take one step at a time, so as not to pass it.
hot-cold-teach-close = Take just one step { $way }.
