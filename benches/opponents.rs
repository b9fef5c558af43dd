//! Strength and speed in tic-tac-toe, Filler and fox hunt: `cargo bench --bench opponents [GAME]`.
//!
//! The seeds here were not used for tuning.

use std::sync::LazyLock;
use std::time::Instant;

use ihroteka::engine::rng::Rng;
use ihroteka::engine::seat::Seat;
use ihroteka::{Answer, Effort, Position, Status, Variant};

const FIRST_SEED: u64 = 1_000_000;

fn main() {
    let wanted: Vec<String> = std::env::args().skip(1).filter(|it| !it.starts_with('-')).collect();
    let games: [(&str, fn()); 3] =
        [("tic-tac-toe", tic_tac_toe), ("filler", filler), ("fox-hunt", fox_hunt)];
    for (name, measure) in games {
        if wanted.is_empty() || wanted.iter().any(|it| it == name) {
            println!("{name}");
            measure();
        }
    }
}

/// Milliseconds of this thread's processor time on Linux, which a busy machine does not
/// stretch, and of the wall clock elsewhere.
fn now() -> f64 {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    // The kernel brings the figure up to date when the thread gives way.
    std::thread::yield_now();
    let stats = std::fs::read_to_string("/proc/thread-self/schedstat").unwrap_or_default();
    let nanoseconds = stats.split(' ').next().and_then(|word| word.parse::<f64>().ok());
    nanoseconds.map_or_else(|| START.elapsed().as_secs_f64() * 1e3, |spent| spent / 1e6)
}

#[derive(Default)]
struct Figures(Vec<f64>);

impl Figures {
    fn time<T>(&mut self, work: impl FnOnce() -> T) -> T {
        let (start, result) = (now(), work());
        self.0.push(now() - start);
        result
    }

    fn mean(&self) -> f64 {
        self.0.iter().sum::<f64>() / self.0.len() as f64
    }

    fn standard_error(&self) -> f64 {
        let mean = self.mean();
        self.0.iter().map(|one| (one - mean).powi(2)).sum::<f64>().sqrt() / self.0.len() as f64
    }

    fn times(&self) -> String {
        let worst = self.0.iter().copied().fold(0.0, f64::max);
        format!("mean {:.1} ms, worst {worst:.1} ms", self.mean())
    }
}

fn variant(game: &str, settings: &[(&str, &str)]) -> Variant {
    ihroteka::find(game).and_then(|entry| entry.variant(settings)).expect("a known game")
}

fn is_proven(position: &Position) -> bool {
    matches!(position.solve(&Effort::thorough()), Some(Answer::Value { optimal: true, .. }))
}

/// Plays a deal out. `players` are by seat, and the moves of the one in `clocked` are clocked.
fn play(
    game: &Variant,
    seed: u64,
    players: [&str; 2],
    clocked: Option<(Seat, &mut Figures)>,
) -> Position {
    let (mut position, mut rng, mut clocked) = (game.deal(seed), Rng::stream(seed, 1), clocked);
    while position.status() == Status::Playing {
        let mut choose = || match game.player(players[position.to_move() as usize]) {
            Some(mut player) => player.choose(&position, &mut rng, &Effort::quick()),
            None => rng.pick(&position.legal_moves()).cloned(),
        };
        let step = match &mut clocked {
            Some((seat, times)) if *seat == position.to_move() => times.time(choose),
            _ => choose(),
        };
        position.play(&step.expect("a move")).expect("a legal move");
    }
    position
}

fn outcomes(results: impl Iterator<Item = Status>) -> String {
    let results: Vec<Status> = results.collect();
    let [won, drawn, lost] = [Status::Won, Status::Drawn, Status::Lost]
        .map(|wanted| results.iter().filter(|status| **status == wanted).count());
    format!("won {won}, drew {drawn}, lost {lost}")
}

/// Each deal is played twice, with the seats swapped.
fn duel(game: &Variant, [one, other]: [&str; 2], games: u64) {
    let mut times = Figures::default();
    let results = outcomes((0..games).map(|round| {
        let (seat, players) =
            if round % 2 == 0 { (Seat::First, [one, other]) } else { (Seat::Second, [other, one]) };
        let clocked = (one == "hard").then_some((seat, &mut times));
        play(game, FIRST_SEED + round / 2, players, clocked).status_for(seat)
    }));
    let pace =
        if times.0.is_empty() { String::new() } else { format!("; a move: {}", times.times()) };
    println!("  {one} against {other}: {results}{pace}");
}

fn tic_tac_toe() {
    for line in ["3", "4", "5"] {
        let (empty, mut times) =
            (variant("tic-tac-toe", &[("line", line)]).deal(0), Figures::default());
        assert!((0..5).all(|_| times.time(|| is_proven(&empty))));
        println!("  the empty board with line {line}: {}", times.times());
    }
    let game = variant("tic-tac-toe", &[]);
    for players in [["hard", "medium"], ["hard", "easy"], ["hard", "random"], ["medium", "easy"]] {
        duel(&game, players, 100);
    }
}

/// An 8×7 field on which no two neighbours match. It has the most regions, so it is the hardest.
fn patchwork(seed: u64) -> String {
    let (mut rng, mut cells) = (Rng::new(seed), Vec::new());
    while cells.len() < 56 {
        let (at, colour) = (cells.len(), char::from(b'1' + rng.below(6) as u8));
        let unlike = [(at % 8 > 0).then(|| at - 1), at.checked_sub(8), (at == 55).then_some(0)];
        if unlike.into_iter().flatten().all(|other| cells[other] != colour) {
            cells.push(colour);
        }
    }
    cells.chunks(8).fold("top".to_owned(), |text, row| text + "\n" + &String::from_iter(row))
}

fn filler() {
    let (large, small) =
        (variant("filler", &[]), variant("filler", &[("width", "8"), ("height", "7")]));
    let seeds = |count| FIRST_SEED..FIRST_SEED + count;
    let solve = |name: &str, positions: Vec<Position>| {
        let mut times = Figures::default();
        let proven = positions.iter().filter(|position| times.time(|| is_proven(position))).count();
        println!("  {name}: {proven} of {} proven, {}", positions.len(), times.times());
    };
    solve("8×7 deals", seeds(200).map(|seed| small.deal(seed)).collect());
    let patchworks = seeds(100).map(|seed| small.read(&patchwork(seed)).expect("a field"));
    solve("8×7 with no two neighbours alike", patchworks.collect());
    solve("24×16 deals", seeds(3).map(|seed| large.deal(seed)).collect());
    for (name, game) in [("24×16", &large), ("8×7", &small)] {
        let results = seeds(4000).map(|seed| play(game, seed, ["random"; 2], None).status());
        println!("  random against itself on {name}, the first seat: {}", outcomes(results));
    }
    for players in [["greedy", "easy"], ["medium", "greedy"], ["hard", "greedy"]] {
        duel(&large, players, 400);
    }
}

fn fox_hunt() {
    let (game, mut moves, mut times) =
        (variant("fox-hunt", &[]), Figures::default(), Figures::default());
    for seed in FIRST_SEED..FIRST_SEED + 500 {
        let (mut position, mut made) = (game.deal(seed), 0.0);
        while position.status() == Status::Playing {
            let hint = times.time(|| position.hint(&Effort::quick()));
            position.play(hint.next_move().expect("a move")).expect("a legal move");
            made += 1.0;
        }
        moves.0.push(made);
    }
    let (mean, error) = (moves.mean(), moves.standard_error());
    println!(
        "  following hints in 500 deals: {mean:.2} ± {error:.2} moves; a hint: {}",
        times.times()
    );
}
