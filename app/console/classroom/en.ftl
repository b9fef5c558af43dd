## assignment

cli-about-assignment = Write a programming assignment: its statement, tests and validators
cli-help-assignment-game = A game that has a solver, or “judge”
cli-help-assignment-output = The new folder to write
cli-help-assignment-format = The notation of the input, or of the output; may be repeated
cli-help-shortest = Accept only a shortest solution (default: any solution)
cli-help-assignment-count = How many secret tests (default: 20)
cli-help-max-length = Use only positions that can be solved in this many moves
cli-help-assignment-seed = The number that decides the tests (default: a new one)
cli-help-assignment-time-limit = Seconds of processor time for a test (default: 2)
cli-help-assignment-memory-limit = Megabytes of memory for a test (default: 256)
cli-help-bundle = Put a copy of this program into the package, for a judge that lacks it
cli-about-task = Do the work of an assignment’s validators
cli-about-task-validate-input = Check a test’s input
cli-about-task-validate-output = Mark a program’s output
cli-about-task-answer = Print a right output
cli-help-folder = The folder with ihroteka.json
cli-help-input = The test’s input
cli-help-answer = The test’s answer
cli-help-feedback = The folder for the explanation
class-progress-tests = Making the tests
class-useless-flag = { $flag } does not apply to this assignment.
class-folder-exists = { $folder } exists already and is left as it is. Give the assignment a new folder.
class-too-few-tests = These settings and notations leave too few positions for an assignment.
class-cannot-bundle = --bundle needs the standalone program, and this one runs inside Python. Use the one from an archive or from “cargo install”, or install Ihroteka on the judge.
class-fewer-tests = Only { $count } different tests were found for these settings and notations. A larger size gives more.
class-written =
    The statement is { $statement }. Samples: { $samples }. Secret tests: { $secret }, from seed { $seed }.
    To mark programs: ihroteka grade { $folder } SUBMISSION...
class-not-a-task = { $folder } is not the folder of an assignment. “ihroteka assignment” makes one.
class-newer-task = This assignment was made by a newer Ihroteka. Update the program.
class-tests-too-deep = { $folder } lies too deep. Tests may be at most { $most } folders below data.
class-tests-too-large = The tests may take at most { $most } MB in all.
class-test-count = { $folder } must hold from 1 to { $most } files that end in .in, but has { $count }.
class-unusual-input = The input can be read, but is not spelled exactly as the statement says.

## Statements

class-input = Input
class-output = Output
class-limits-heading = Limits
class-sample = Sample { $number }
class-first-sample = The position of the first sample.
class-limits = For each test, a program has { $seconds } s of processor time and { $memory } MB of memory, and may print { $output } MB.
class-streams = Read from standard input, and write to standard output. A prompt that ends in a colon, such as `Enter the input:`, does no harm. The program must end by itself with exit code 0, so it should not wait for a key at the end.
class-longest = { $solvable ->
    [all] No test
   *[some] No test that has a solution
} needs more than { $length ->
    [one] 1 move
   *[other] { $length } moves
}.
class-counted = First print the number of moves, on a line of its own. It is 0 if no move is needed.
class-shortest = The solution must have as few moves as possible. If there are several such solutions, any is accepted.
class-any-solution = Any solution is accepted, and it need not be the shortest.
class-any-square = If there are several solutions, any is accepted.
class-if-solved = If no move is needed, print nothing.
class-if-unsolvable = If there is no solution, print only `No solution`.
class-duel-output = Both players play as well as possible. Print the result for the player whose turn it is: `win`, `draw` or `loss`. After `win` or `draw`, print a space and any move that keeps that result. If the game is already over, print only the result for the player who would have moved next.
class-judge-name = Rock, Paper, or Scissors?
class-judge-story =
    Two players play matches of rock, paper, scissors. In each round, both show one of the three at the same time. Rock beats scissors, scissors beat paper, and paper beats rock. If both show the same, nobody wins the round.
    The player who wins more rounds wins the match. Find the winner of each match.
class-judge-picture = Each arrow points to the throw that loses.
class-judge-input = The first line has the number of matches, from 1 to { $matches }. Each match begins with a line that has its number of rounds, from 1 to { $rounds }. A line for each round follows, with the throws of player 1 and player 2 and a space between them. A throw is `R` for rock, `P` for paper or `S` for scissors.
class-judge-output = For each match, print a line with `Player 1`, `Player 2`, or `TIE` if both won the same number of rounds.
class-judge-case-smallest = One match of one round.
class-judge-case-same-throws = Nobody wins a round.
class-judge-case-last-round = The last round goes to the player who loses the match.
class-judge-case-fresh-score = The score must begin anew in each match.
class-judge-case-every-pair = Each of the nine pairs of throws.
class-judge-case-largest = The most matches, each with the most rounds.

## Marking

class-judge-right = Every match has its right winner.
class-judge-unreadable = No line of the output says “Player 1”, “Player 2” or “TIE”.
class-judge-wrong = Match { $number } should be “{ $right }”, but the program says “{ $said }”.
class-judge-count = The number of matches is { $expected }, but the number of results is { $found }.
class-no-result = The output should be win, draw or loss, and then a move if one is needed.
class-wrong-result = If nobody makes a mistake, the result is “{ $right }”.
class-no-move = The result is right, but no move is given.
class-game-over = The result is right, but the game is over, so there is no move.
class-wrong-move = The result “{ $right }” is right, but this move does not keep it. These do: { $best }.
class-too-slow = The program used more than { $seconds } s of processor time.
class-waited = The program slept or waited for more than { $seconds } s.
class-too-much-memory = The program needed more than { $most } MB of memory.
class-too-much-output = The program printed more than { $most } MB.
class-too-much-written = The program wrote too many files, or too large ones.
class-too-many-processes = The program started more than { $processes } processes or { $threads } threads.
class-exited = The program ended with exit code { $code }.
class-signalled = The program was ended by signal { $signal }{ $signal ->
    [6] {""}: it aborted itself
    [8] {""}: it may have divided by zero
    [11] {""}: it used memory that is not its own, or recursed too deeply
   *[other] {""}
}.
class-verdict = { $verdict ->
    [accepted] accepted
    [not-shortest] not shortest
    [wrong] wrong
    [unreadable] unreadable
    [time-limit] time limit
    [memory-limit] memory limit
    [output-limit] output limit
    [crashed] crashed
   *[compile-error] compile error
}

## Submissions

class-skipped-link = { $file } was passed over, since it is a link or leads out of its folder.
class-skipped-long-path = { $file } was passed over, since its path is too long.
class-skipped-deep-archive = { $file } in { $folder } was passed over, since it is a zip inside two other zips. Unpack the outer one to have it read.
class-skipped-file = { $file } was passed over, since it is not a program in a known language.
class-bad-archive = The archive cannot be read ({ $detail }).
class-too-large = It is past the limit of { $most } MB.
class-too-many-files = There are more files than the limit of { $most }.
class-too-many-students = At most { $most } students can be graded at once.
class-no-programs = There is no program in C, C++, Python, Java, Rust or JavaScript here.
class-no-files = No file was handed in.
class-no-source = No file is a program in C, C++, Python, Java, Rust or JavaScript: { $files }.
class-many-programs = There are several programs: { $files }. Keep one, or name the right one “main”.
class-no-main = No class has a main method.
class-build-failed = The program does not compile. { $said }
class-build-too-large = Compiling the program takes too much time, memory or disk space.
class-no-tool = Programs in { $language } need “{ $tool }”, which is not installed on this computer.
class-tool-fails = { $tool } on this computer cannot build and run even an empty program in { $language }. { $said }
class-no-command = There is no program “{ $command }” on this computer.
class-cannot-run = This computer cannot run the program. { $cause }

## Confinement

cli-help-unconfined = Run the programs with your own rights; only for code that you trust
class-no-scratch = A temporary folder cannot be made. { $cause }
class-cannot-confine = Programs cannot be confined on this system, so none was run. { $cause } If you trust them all, add --unconfined.
class-only-linux = That needs Linux on x86-64 or ARM64.
class-kernel-refuses = That needs Linux 5.13 or later with Landlock and seccomp, and this failed: { $cause }.
class-confined = Programs are confined by Landlock and seccomp. They can read only their own files, their language’s tools and the system’s, write only in a scratch folder, and reach no network or other process. Time, memory and output are capped, as are processes ({ $processes }) and threads ({ $threads }).
class-unconfined = Programs are not confined: they can read and change your files, and use the network. Time, memory, output and processes are capped, unless a program leaves its process group.
class-unconfined-unmeasured = Programs are not confined: they can read and change your files, and use the network. Only time and output are capped.

## grade

cli-about-grade = Build students’ programs, run them on an assignment’s tests, and mark them
cli-help-task = The folder that “ihroteka assignment” wrote
cli-help-submissions = A source file, a folder of them or of students’ folders, a zip, or exec:COMMAND; NAME= may stand before one
cli-help-csv = Write the results as a spreadsheet
cli-help-grade-report = Write a page for the class and one for each student into this folder
cli-help-grade-time-limit = Seconds of processor time for a test (default: the assignment’s)
cli-help-grade-memory-limit = Megabytes of memory for a test (default: the assignment’s)
class-not-csv = The spreadsheet’s name should end in .csv, unlike { $file }.
class-progress-building = Building
class-progress-running = Running the tests
class-ungraded = { $why } That is no fault of a student’s. Submissions left without a score: { $count }.
class-not-graded = not graded
class-not-graded-because = This program has not been graded, which is no fault of yours. { $cause }
class-result = { $score }%, with { $passed } of { $tests } tests passed
class-seconds = { $seconds } s
class-smallest-is = The smallest failing test is { $name }.
class-smallest-failure = The smallest failing test: { $name }
class-board-start = The position of the test.
class-board-before = The position just before the wrong move, number { $step }.
class-board-after = The position that your answer leads to.
class-printed = Your program printed
class-right-answer = A right answer
class-error-output = Its error output
class-compiler-said = The compiler said
class-all-tests = All the tests
class-what-went-wrong = What went wrong
class-overview = Programs graded: { $graded }. The mean score is { $mean }%, and { $perfect } passed every test.
class-at-home = To try again at home, ask for the assignment’s folder and run:
class-head-student = student
class-head-score = score, %
class-head-passed = passed
class-head-tests = tests
class-head-test = test
class-head-why = why
class-head-failure = smallest failing test
class-right-but-crashed = The answer is right, but a program must also end with exit code 0. { $why }
class-file-run = The file that was run is { $file }.
cli-cannot-draw = The PDF cannot be made ({ $detail }).
cli-about-worksheet = Make puzzles to solve on paper, as a PDF to print
cli-help-games = The games, which take turns on the page
cli-help-worksheet-output = The PDF file of the puzzles
cli-help-answers = The PDF file of the answers
cli-help-names = A list of the class; each name gets different puzzles
cli-help-worksheet-count = How many puzzles, for each name if there is a list (default: one page)
cli-help-per-page = How many puzzles to a page (default: 4)
cli-help-difficulty = easy, medium, hard, or rising through all three (default: rising)
cli-help-worksheet-set = Fix a setting in each game that has it, or as GAME.KEY=VALUE in one; may be repeated
cli-help-course = Print the lessons of the games’ courses as a booklet
cli-help-paper = a4 or letter (default: a4)
cli-help-colour = Tint the puzzles, for a colour printer
cli-help-site = The address of an Ihroteka site; each puzzle then gets a QR code
cli-help-worksheet-seed = The number of the set (default: a new one)
cli-worksheet-not-on-paper = { $game } cannot be solved on paper. These can: { $games }.
cli-worksheet-no-setting = None of these games takes “{ $setting }”. “ihroteka list” shows their settings.
cli-worksheet-missing-letters = The typeface lacks some letters of “{ $name }”, so they print as boxes. The site’s Print page can print them.
cli-worksheet-not-pdf = The file’s name should end in .pdf, unlike { $file }.
cli-worksheet-same-file = The answers need a file of their own.
cli-worksheet-written = { $file }: { $pages ->
    [one] 1 page
   *[other] { $pages } pages
}
cli-worksheet-seed = To make the same set again, add --seed { $seed }.
