planes-name = Planes
planes-other-names = shooter, aircraft
planes-about = Aim ahead of the planes and bring down wave after wave.
planes-goal = Shoot the planes down before they cross the sky.
planes-rules =
    Planes cross the sky at different heights and speeds. Drive the launcher and fire. A rocket takes time to climb, so aim where the plane will be.
    Each plane that escapes costs a heart, and a wave with no escapes gives one back. Last through every wave to win.
    Higher planes score more, and so do jets. An airship takes three hits. Balloons are friends: hitting one costs 50 points. Every four hits in a row raise the multiplier, up to ×4, and a miss resets it. A setting makes a miss also jam the launcher for a second.
planes-controls = ← and → drive, Space or ↑ fires. Or point where the launcher should go: it fires when you let go.
planes-touch = Slide a finger under the launcher to drive it. It fires when you let go.
planes-notation = The sky is 5400 wide. “launcher” gives its x, each “plane” its kind, x, lane (0 is highest), speed and hits left, and each “rocket” its x and y. Other lines hold the wave, lives and score. The moves are left, right and fire.
planes-setting-waves = Waves
planes-setting-misses = A miss
planes-value-free = is harmless
planes-value-jam = jams the launcher

planes-no-speed = A plane’s speed cannot be 0.
planes-at-edge = The launcher is at the edge.
planes-jammed = The launcher is jammed for a second after a miss.
planes-reloading = The next rocket is still loading.

planes-wave = Wave
planes-targets = Targets
planes-lives = Lives
planes-accuracy = Accuracy
planes-streak = Streak
planes-fire = fire
planes-slide = Slide to aim, let go to fire
planes-banner = Wave { $wave }
planes-advice = { $wave ->
    [1] Aim ahead of the plane: a rocket takes time.
    [2] Jets are fast, so aim further ahead.
    [3] An airship takes three hits.
    [4] Balloons are friends. Let them pass!
   *[other] Hits in a row multiply your points.
}
planes-missed = Missed.
planes-missed-and-jammed = Missed! The launcher jams for a second.
planes-hit = { $armour ->
    [0] { $streak ->
        [1] Got it!
       *[other] Got it! { $streak } hits in a row.
    }
    [1] A hit! One more.
   *[other] A hit! Two more.
}
planes-hit-friend = Oops! That balloon was a friend.
planes-escaped = One got away! Lives left: { $lives }.
planes-wave-done = Wave { $wave } is over: +{ $bonus }.
planes-wave-flawless = Nobody got through wave { $wave }: +{ $bonus }!
planes-summary = Waves survived: { $waves }. Hits: { $hits } of { $shots }.
planes-launcher-at = The launcher is at { $x } of 54.
planes-lives-left = Lives left: { $lives }.
planes-plane-at = { $kind ->
    [jet] A jet
    [airship] An airship
    [balloon] A balloon
   *[biplane] A biplane
} at { $x }, height { $height }, is flying { $way }.

planes-hint-fire = Fire, and a plane will fly right into the rocket.
planes-hint-lead = Drive { $way }, to catch the plane that would escape first.
planes-hint-middle = Drive { $way }, since from the middle you can reach either side.
planes-hint-wait = Wait here: there is no good shot yet.

planes-technique-lead = Aim ahead
    .nudge = Where will the plane be by the time a rocket has climbed to it?
    .idea = A rocket takes time. Fire from the marked place on the ground, a little ahead of the plane.
planes-technique-high = Higher means further ahead
    .nudge = This plane is high up. How far will it fly while a rocket climbs?
    .idea = The climb is long, so fire from the marked place on the ground, well ahead of the plane.
planes-technique-jet = Meet the jet
    .nudge = A jet is hard to chase. Where could you wait for it?
    .idea = Get in front of the jet and fire early. Right now the place for that is marked on the ground.
planes-technique-airship = Keep up with the airship
    .nudge = One hit is not enough for an airship. Where should you be for the next shot?
    .idea = Follow the moving mark on the ground, and fire whenever a rocket is ready.
planes-technique-urgent = The first to escape
    .nudge = Which plane will leave the sky first? It may not be the nearest.
    .idea = The marked plane gives you the least time. Go for it now, and come back for the others.
planes-technique-balloon = Mind the balloon
    .nudge = What would your rocket meet on its way up?
    .idea = A balloon is in the way of a shot at the marked plane. Follow the plane, and fire only when the way is clear.
planes-technique-middle = Back to the middle
    .nudge = There is nothing to aim at now. Where is a good place to wait?
    .idea = Save your rockets and wait in the middle. From there you can reach a plane on either side.
