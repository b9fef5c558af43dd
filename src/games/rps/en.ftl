rps-name = Rock, Paper, Scissors
rps-other-names = roshambo
rps-about = Try to be unpredictable against a computer that learns your habits.
rps-goal = Win more rounds than the computer.
rps-rules =
    You and the computer throw at the same time. Rock blunts scissors, scissors cut paper, and paper covers rock. Equal throws tie. Whoever has won more of the 30 rounds takes the match.
    Nobody can beat pure chance, but people are poor at it, and the computer studies every round. Random never learns. Frequency counts your throws. History looks for a run that you have played before. Iocaine tries both, and second-guesses you. Champion weighs some 160 signs at once. All of them choose without seeing your throw.
    Robot cheats: it looks at your hand first, and always wins.
    Under the hands are the latest rounds, yours on top. After the match you learn how the computer read you.
rps-controls = Press R for rock, P for paper or S for scissors, or use the buttons.
rps-touch = Rock beats scissors, scissors beat paper, and paper beats rock.
rps-notation = A position is the score: your wins, the computer’s wins and the ties, such as 4 6 2. A move is R, P or S.
rps-setting-rounds = Rounds
rps-value-random = Random
rps-value-frequency = Frequency
rps-value-history = History
rps-value-iocaine = Iocaine
rps-value-champion = Champion
rps-value-robot = Robot (cheats)
rps-opponent = { $name ->
    [random] { rps-value-random }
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

rps-reading = { $won } to { $lost }. How it read you:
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
rps-read-nothing = None of its predictors caught you.
rps-read-random = It never tried: its throws were pure chance.
rps-read-robot = It did not need to: it looked at your hand.
rps-read-in-part = Its predictors are counted over the first { $rounds } rounds.
