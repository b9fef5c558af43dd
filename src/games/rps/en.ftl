rps-name = Rock, Paper, Scissors
rps-other-names = roshambo
rps-about = Try to be unpredictable against a computer that learns your habits.
rps-goal = Win more rounds than the computer.
rps-rules =
    You and the computer throw at the same time. Rock blunts scissors, scissors cut paper, and paper covers rock. Equal throws tie. Whoever has won more of the 30 rounds takes the match.
    Nobody can beat pure chance, but people are poor at it, and the computer studies every round. Random never learns. Frequency counts your throws. History looks for a run that you have played before. Trickster (iocaine) tries both, and second-guesses you. Champion weighs some 160 signs at once. All of them choose without seeing your throw.
    Mule, Wheel, Parrot, Chaser, Grumbler and Fan learn nothing. Each has one habit for you to spot.
    Robot cheats: it looks at your hand first, and always wins.
    Under the hands are the latest rounds, yours on top. After the match you learn how the computer read you.
rps-controls = Press R for rock, P for paper or S for scissors, or use the buttons.
rps-touch = Rock beats scissors, scissors beat paper, and paper beats rock.
rps-notation = A position is the score: your wins, the computer’s wins and the ties, such as 4 6 2. A move is R, P or S.
rps-setting-rounds = Rounds
rps-value-random = Random
rps-value-same = Mule
rps-value-cycle = Wheel
rps-value-copy = Parrot
rps-value-beat-last = Chaser
rps-value-win-stay = Grumbler
rps-value-favourite = Fan
rps-value-frequency = Frequency
rps-value-history = History
rps-value-iocaine = Trickster
rps-value-champion = Champion
rps-value-robot = Robot (cheats)
rps-opponent = { $name ->
    [random] { rps-value-random }
    [same] { rps-value-same }
    [cycle] { rps-value-cycle }
    [copy] { rps-value-copy }
    [beat-last] { rps-value-beat-last }
    [win-stay] { rps-value-win-stay }
    [favourite] { rps-value-favourite }
    [frequency] { rps-value-frequency }
    [history] { rps-value-history }
    [iocaine] { rps-value-iocaine }
    [champion] { rps-value-champion }
   *[robot] { rps-value-robot }
}
rps-throw = { $throw ->
    [rock] Rock
    [paper] Paper
   *[scissors] Scissors
}

rps-bad-score = A position is three numbers: your wins, the computer’s wins and the ties, such as 4 6 2.
rps-score-too-high = That score adds up to { $played }, but the setting “rounds” is { $rounds }.
rps-not-a-throw = “{ $text }” is not a throw. Write R for rock, P for paper or S for scissors.

rps-round = Round
rps-ties = Ties
rps-description = Rounds played: { $played } of { $rounds }. You have won { $won }, and the computer { $lost }.
rps-choose = { $name ->
    [robot] The robot cheats: it looks at your throw first.
   *[other] Rock, paper or scissors?
}
rps-counting = { $count ->
    [1] One…
    [2] One, two…
   *[3] One, two, three!
}
rps-beats = { $throw ->
    [rock] Rock blunts scissors
    [paper] Paper covers rock
   *[scissors] Scissors cut paper
}
rps-round-won = { rps-beats }: your round!
rps-round-lost = { rps-beats }: the computer’s round.
rps-round-tied = Both threw { $throw ->
    [rock] rock
    [paper] paper
   *[scissors] scissors
}: a tie.
rps-remark = Computer: { $throw }. { $verdict } The score is { $won }:{ $lost }.

rps-hint = { $throw }, going by { $clue ->
    [favourite] what your opponent throws most often
    [sequence] the order of your opponent’s throws
    [answer] how your opponent answers your throws
    [reaction] what your opponent does after a round like the last
    [rhythm] the rhythm of your opponent’s throws
   *[second-guess] what your opponent seems to expect of you
}.
rps-hint-chance = { $throw }, by chance: no pattern shows, and a random throw cannot be read.
rps-hint-robot = { $throw }, or anything else: the robot looks first, so nothing helps.

## After the match

rps-reading = { $won } to { $lost }. How you were read:
rps-habit = { $habit }: { $times } of { $chances } times.
rps-habit-none = Your throws showed no clear habit.
rps-habit-favourite = You favoured { $throw ->
    [rock] rock
    [paper] paper
   *[scissors] scissors
}
rps-habit-own = { $after ->
    [win] After a win you
    [loss] After a loss you
    [tie] After a tie you
   *[any] You
} { $deed ->
    [stay] repeated your throw
    [up] chose what beats your last throw
    [down] chose what your last throw beats
   *[change] changed your throw
}
rps-habit-follow = You { $deed ->
    [stay] copied its last throw
    [up] chose what beats its last throw
   *[down] chose what its last throw beats
}
rps-read = By { $clue ->
    [favourite] counting your throws
    [sequence] following the order of your throws
    [answer] watching how you answer its throws
    [reaction] watching how you take wins and losses
    [rhythm] following your rhythm
   *[second-guess] guessing what you expected of it
} it won { $won } of { $used } rounds.
rps-read-nothing = It never managed to read you.
rps-read-random = It never tried: its throws were pure chance.
rps-read-quirk = It never tried: it only kept to its habit, “{ $habit }”.
rps-read-robot = It did not need to: it looked at your hand.
rps-read-in-part = Its guesses are counted over the first { $rounds } rounds.

## Teaching and review

rps-technique-beats = What beats what
    .nudge = It is too early to see a habit. If your opponent repeated a throw, what would beat it?
    .idea = Paper beats rock, scissors beat paper, and rock beats scissors. Watch your opponent’s throws in the lower row.
rps-teach-beats = { $name }. { rps-beats }, so it wins if your opponent { $seen ->
    [0] happens to start with rock
   *[other] throws the same again
}.
rps-technique-same = Always the same
    .nudge = Look at your opponent’s throws in the lower row. How much do they change?
    .idea = The marked throws keep repeating. Expect the same again, and throw what beats it.
rps-technique-cycle = Round in a circle
    .nudge = Read your opponent’s throws in the lower row from left to right. What comes next?
    .idea = The marked throws go round: rock, paper, scissors, rock. Find the next one, and throw what beats it.
rps-technique-copy = Copies you
    .nudge = Compare each of your opponent’s throws with yours from the round before.
    .idea = Your opponent seems to throw what you threw a round earlier. Throw what beats your own last throw.
rps-technique-beat-last = Beats your last throw
    .nudge = Compare each of your opponent’s throws with yours from the round before.
    .idea = Your opponent seems to throw what would have beaten your last throw. Work out what that is, and beat it.
rps-technique-win-stay = Changes after a loss
    .nudge = When does your opponent keep a throw, and when does it change?
    .idea = Your opponent seems to repeat a throw until it loses. After its loss, choose what its last throw would beat: that should win or tie.
rps-technique-favourite = A favourite throw
    .nudge = Count your opponent’s throws of each kind. Are the counts about equal?
    .idea = One throw has come much more often than the others. Keep throwing what beats it, even if you lose some rounds.
rps-technique-frequency = Counts your throws
    .nudge = Which throw have you made most often? What would your opponent do about that?
    .idea = Your opponent seems to beat the throw that you have made most often. Work out its answer, and beat that.
rps-technique-history = Remembers your throws
    .nudge = Have you made your latest throws in this order before? What did you throw next?
    .idea = Your opponent seems to expect what you threw last time after the same throws. Work out its answer, and beat that.
rps-technique-chance = Be unpredictable
    .nudge = No habit shows in your opponent’s throws. Is there one in yours?
    .idea = With no habit to use, no throw is better than another. Choose by chance, as with a die, so that nobody can foresee your throw.
rps-technique-robot = A cheat
    .nudge = Has any throw of yours ever beaten the robot?
    .idea = The robot looks at your hand first, so nothing helps. Choose another opponent for a fair match.
rps-teach-expected = { $name }: expect { $throw ->
    [rock] scissors
    [paper] rock
   *[scissors] paper
}. { rps-beats }.
rps-teach-safe = { $name }: { $throw ->
    [rock] paper
    [paper] scissors
   *[scissors] rock
} should not come now, so you can expect a win or a tie.

rps-chart = Your lead in rounds
rps-review-used = uses the habit “{ $habit }”
rps-review-missed = misses the habit “{ $habit }”
rps-review-readable = keeps to a habit that could be read
rps-review-break = { $habit } Any habit can be used against you, so break it.
rps-review-guess = a fair guess
rps-review-robot = nothing helps against the robot
