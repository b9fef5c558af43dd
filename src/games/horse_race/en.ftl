horse-race-name = Horse Race
horse-race-other-names = horses, racing
horse-race-about = Pick one of three horses and cheer it to the line.
horse-race-goal = Pick the horse that will come first.
horse-race-rules =
    Pick one of three horses and watch the race. Every second each horse gets a new speed, drawn by lot, so the lead can change to the very end. You win if yours is first. No lane is better than another, and a photograph decides a close finish.
    A varied track has five stretches of flat, hill and mud, shown at the top. Each horse has a strength from 1 to 5 for each ground, and runs faster where it is stronger. Pick the horse that suits the track.
    For a series, set more races. Owl and Fox then take the two horses that you leave. First place earns 3 points and second 1, the last race counts double, and the highest total wins.
horse-race-controls = Press 1, 2 or 3, or point at a horse. During the race, Space cheers it on.
horse-race-touch = Tap a horse to pick it. Then tap anywhere to cheer it on.
horse-race-notation = A position has “race” and “points” and, once a horse is picked, “pick”, “tick” and “horses”: how far each has run of 30000. A varied track adds “track”, with five of flat, hill and mud, and for each horse “strengths” on those three. The moves are 1, 2, 3 and cheer.
horse-race-setting-races = Races
horse-race-setting-track = Track
horse-race-value-even = even
horse-race-value-varied = varied

horse-race-not-varied = This line needs the setting track=varied.
horse-race-pick-first = Pick a horse first: 1, 2 or 3.
horse-race-too-late = The race has begun, so you cannot change horses.

horse-race-horse-1 = Chestnut
horse-race-horse-2 = Snowflake
horse-race-horse-3 = Ginger
horse-race-owl = Owl
horse-race-fox = Fox
horse-race-race = Race
horse-race-to-go = To go
horse-race-metres = { $metres } m
horse-race-cheer = Come on!
horse-race-tap-horse = Tap your horse
horse-race-tap-cheer = Tap to cheer it on!
horse-race-choose = Which horse will be first?
horse-race-choose-by-ground = Pick a horse for the track on top. Higher numbers run faster.
horse-race-ground-flat = flat
horse-race-ground-hill = hill
horse-race-ground-mud = mud
horse-race-track-is = The track: { $track }.
horse-race-strengths = { $horse } ({ $lane }) has strength { $flat } on the flat, { $hill } on a hill and { $mud } in mud.
horse-race-again = { $result } Pick again.
horse-race-picked = { $horse } is yours. Get ready…
horse-race-final = The last race counts double. Get ready…
horse-race-off = And they’re off!
horse-race-leads = { $horse } is in the lead!
horse-race-home-straight = The home straight, and { $horse } leads!
horse-race-first = { $horse } is first over the line!
horse-race-photo = Too close to call! A photo finish…
horse-race-by-a-nose = The photo shows it: { $horse } by a nose!
horse-race-result = { $place ->
    [1] Your { $horse } has won!
    [2] { $horse } won, and yours was second.
   *[3] { $horse } won, and yours was third.
}
horse-race-try-series = Set more races to take on Owl and Fox in a series.
horse-race-description = Of the course, Chestnut (1) has run { $first }%, Snowflake (2) { $second }% and Ginger (3) { $third }%.

horse-race-hint-pick = Each horse wins one race in three, so this one is as good as any.
horse-race-hint-wait = Just watch: cheering is fun, but only luck decides.
horse-race-hint-watch = Just watch: each horse gains on the ground where it is strong.
horse-race-hint-favourite = Pick { $horse }: along this track its strengths make { $sum } = { $total }. The others have { $second } and { $third }. Luck counts too.

horse-race-technique-add-up = Add up the track
    .nudge = Which ground comes up most often on this track? Who is strong on it?
    .idea = Add up a horse’s strengths on all the marked stretches. The horse with the highest total wins most often.
