//! A program that uses every documented item of the library. Each test belongs to a release, and
//! is never changed after it: if one stops compiling, so do users' programs.

use std::error::Error as StdError;
use std::fmt::{Debug, Display};

use ihroteka::solvers::{Direction, maze, rps, sliding, tiles};
use ihroteka::{
    Answer, Cancel, Effort, Entry, Error, ErrorKind, Hint, Language, Mark, Message, Moves,
    Playthrough, Position, Resources, Seat, Setting, Settings, Status, Step, StoredTable,
    Translator, Value, Variant, Verdict,
};
use serde::Serialize;
use serde::de::DeserializeOwned;

type Outcome = Result<(), Box<dyn StdError>>;

fn variant(game: &str, settings: &[(&str, &str)]) -> Result<Variant, Error> {
    ihroteka::find(game)?.variant(settings)
}

/// Checked by the compiler alone.
const _: () = {
    const fn shared<T: Clone + Debug + Send + Sync>() {}
    const fn compared<T: Clone + Debug + Eq + Send + Sync>() {}
    const fn stored<T: Clone + Debug + Eq + Serialize + DeserializeOwned>() {}
    const fn copied<T: Copy + Debug + Eq>() {}
    const fn shown<T: Display>() {}
    const fn sent<T: Debug + Send>() {}
    const fn ordered<T: Ord>() {}

    shared::<(&Entry, Variant, Position, Effort, Cancel, Mark, &StoredTable, &Resources)>();
    compared::<(Settings, Error, Hint, Message, Step)>();
    stored::<(Hint, Message, Status, Value, Language, Step)>();
    copied::<(Status, Value, Language, Verdict, ErrorKind, Seat, Setting)>();
    sent::<(Playthrough, Answer, Moves, Translator)>();
    ordered::<Value>();
    shown::<Position>();
    shown::<Message>();
    shown::<Error>();
};

#[test]
fn the_catalogue_and_its_words() -> Outcome {
    let entry: &'static Entry = ihroteka::find("hanoi")?;
    assert!(ihroteka::games().any(|it| it.id() == "hanoi"));
    assert_eq!(ihroteka::find(&u8::to_string(&entry.number()))?.id(), entry.id());

    assert_eq!(Language::ALL[..2], [Language::English, Language::Ukrainian]);
    assert_eq!((Language::default().code(), Language::Ukrainian.code()), ("en", "uk"));
    let translator = Translator::new(Language::from_locale("uk_UA.UTF-8").ok_or("no language")?);
    assert_eq!(translator.language(), Language::Ukrainian);
    for message in [entry.name(), entry.about(), entry.rules()] {
        assert_ne!(translator.say(&message), message.to_string());
    }

    let variant: Variant = entry.variant(&[("rings", "3")])?;
    let settings: &Settings = variant.settings();
    assert_eq!((variant.entry().id(), settings.get("rings")), ("hanoi", Some("3")));
    assert!(settings.iter().any(|pair: (&'static str, &str)| pair == ("rings", "3")));
    Ok(())
}

#[test]
fn errors() -> Outcome {
    let error: Error = variant("hanoi", &[])?.read("1x1").expect_err("x is no peg");
    assert_eq!((error.line(), error.column()), (Some(1_u64), Some(2_u64)));
    assert_eq!(error.message().to_string(), error.to_string());
    assert_eq!(Error::from(error.cause().clone()).line(), None);
    Ok(())
}

#[test]
fn positions_and_answers() -> Outcome {
    let solve = |game, text| -> Result<Answer, Box<dyn StdError>> {
        Ok(variant(game, &[])?.read(text)?.solve(&Effort::thorough()).ok_or("no solver")?)
    };
    let mut position: Position = variant("hanoi", &[("rings", "3")])?.deal(1);
    assert_eq!(position.legal_moves(), ["1:2", "1:3"]);
    let hint: Hint = position.hint(&Effort::quick());
    assert!(hint.is_exact() && !hint.why().to_string().is_empty());
    position.play(hint.next_move().ok_or("no hint")?)?;
    let Some(Answer::Path { length: 6, moves, optimal: true, .. }) =
        position.solve(&Effort::quick())
    else {
        panic!("three rings take seven moves");
    };
    for step in moves {
        position.play(&step)?;
    }
    assert_eq!(position.status(), Status::Won);

    let Answer::Value { value, best, optimal: true, .. } = solve("matches-last-wins", "100")?
    else {
        panic!("the game is solved");
    };
    assert_eq!((value, value.reversed(), best), (Value::Win, Value::Loss, vec!["1".to_owned()]));
    assert_eq!(Value::Draw.reversed(), Value::Draw);
    assert!(matches!(solve("fifteen", "2 1\n3 0")?, Answer::Unsolvable(Message { .. })));
    let filled = variant("magic-square", &[])?.deal(1).solve(&Effort::thorough());
    assert!(matches!(
        filled,
        Some(Answer::Filled { solutions: 1.., capped: false, solution: Some(_), moves, .. })
            if !moves.is_empty()
    ));
    Ok(())
}

#[test]
fn cancelling() -> Outcome {
    let cancel = Cancel::default();
    let effort = Effort::thorough().cancelled_by(cancel.clone());
    cancel.cancel();
    assert!(cancel.is_cancelled());
    let answer = variant("fifteen", &[])?.deal(1).solve(&effort);
    assert!(matches!(answer, Some(Answer::Unknown | Answer::Path { optimal: false, .. })));
    Ok(())
}

#[test]
fn playthroughs() -> Outcome {
    let matches = variant("matches-last-wins", &[])?;
    let mut game = Playthrough::from_position(&matches, "100", 7)?;
    game.play("1")?;
    game.reply(&Effort::quick())?;
    assert!(!game.is_assisted());
    game.undo()?;
    game.redo()?;
    assert!(game.hint(&Effort::quick()).next_move().is_some() && game.is_assisted());
    assert_eq!((game.moves(), game.score(), game.status()), (1_u32, None, Status::Playing));
    let opened = Playthrough::from_record(&game.to_record())?;
    assert_eq!(opened.position().to_string(), game.position().to_string());
    assert_eq!(opened.variant().settings(), matches.settings());
    game.restart();
    let shared = Playthrough::from_share_code(&game.share_code())?;
    assert_eq!(shared.position().to_string(), game.position().to_string());

    let mut falling = Playthrough::new(&variant("tetrominoes", &[])?, 1)?;
    falling.tick(100_000)?;
    assert!([Status::Lost, Status::Drawn, Status::Over].contains(&falling.status()));
    Ok(())
}

#[test]
fn marking() -> Outcome {
    let variant = variant("hanoi", &[("target", "3")])?;
    let start = variant.read("11")?;
    let mark = |answer| -> Mark { variant.mark(&start, answer, &Effort::thorough()) };
    let verdicts = ["1:2 1:3 2:3", "1:3 3:2 1:3 2:3", "1:2", ""].map(|it| mark(it).verdict());
    assert_eq!(
        verdicts,
        [Verdict::Accepted, Verdict::NotShortest, Verdict::Wrong, Verdict::Unreadable]
    );
    let long = mark("1:3 3:2 1:3 2:3");
    assert_eq!((long.length(), long.shortest(), long.notes()), (4, Some(3), &[][..]));
    assert!(!long.in_words(&Translator::new(Language::English)).is_empty());
    Ok(())
}

#[test]
fn settings_turns_and_history() -> Outcome {
    let entry = ihroteka::find("matches-last-wins")?;
    let first: &Setting = entry.settings().iter().find(|it| it.key == "first").ok_or("no first")?;
    assert!(first.values().contains(&&*first.default_value(Language::English)));
    assert_eq!(first.range(), None);

    let mut game = Playthrough::from_position(&entry.variant(&[])?, "100", 7)?;
    game.play("2")?;
    assert_eq!([game.seat(), game.position().to_move()], Seat::BOTH);
    assert!(game.is_computers_turn() && game.start().to_move() == Seat::Second.other());
    let [Step { text, computer: false, tick: 0, .. }] = game.history() else { panic!("one move") };
    assert_eq!(text, "2");
    Ok(())
}

#[test]
fn kinds_of_error() -> Outcome {
    fn kind<T: Debug>(result: Result<T, Error>) -> ErrorKind {
        result.expect_err("it is refused").kind()
    }
    assert_eq!(kind(ihroteka::find("chess")), ErrorKind::UnknownGame);
    assert_eq!(kind(variant("hanoi", &[("rings", "0")])), ErrorKind::Setting);
    let mut game = Playthrough::from_position(&variant("matches-last-wins", &[])?, "2", 7)?;
    assert_eq!(kind(game.undo()), ErrorKind::NoHistory);
    assert_eq!(kind(game.play("many")), ErrorKind::Input);
    assert_eq!(kind(game.play("3")), ErrorKind::IllegalMove);
    game.play("1")?;
    assert_eq!(kind(game.play("1")), ErrorKind::NotYourTurn);
    game.reply(&Effort::quick())?;
    assert_eq!(kind(game.play("1")), ErrorKind::GameOver);
    assert_eq!(kind(Playthrough::from_share_code("hanoi.1")), ErrorKind::Damaged);
    let newer = r#"{"format": "ihroteka-record", "version": 99}"#;
    assert_eq!(kind(Playthrough::from_record(newer)), ErrorKind::NewerVersion);
    let towers = "1".repeat(30);
    assert_eq!(
        kind(Playthrough::from_position(&variant("hanoi", &[])?, &towers, 1)),
        ErrorKind::Limit
    );
    Ok(())
}

#[test]
fn threads_and_tables() -> Outcome {
    // Building a real table takes minutes.
    let _: fn(&Resources, &StoredTable) -> Vec<u8> = Resources::build_table;
    let fifteen = ihroteka::find("fifteen")?;
    let table: &StoredTable = fifteen.tables()[0];
    assert!(table.bytes > 0 && !table.name.is_empty());
    let mut cut_short = Resources::with_threads(2);
    cut_short.add_table(table, vec![0; 64]);

    let board = fifteen.variant(&[])?.read("1 2 3 4\n5 6 7 8\n9 10 11 12\n0 13 14 15")?;
    for resources in [Resources::all_cores(), cut_short] {
        let answer = board.solve(&Effort::thorough().using(&resources)).ok_or("no solver")?;
        assert_eq!(answer.length(), Some(3));
    }
    Ok(())
}

fn path<M>(answer: Answer<M>) -> Vec<M> {
    let Answer::Path { moves, optimal: true, .. } = answer else { panic!("it has a solution") };
    moves.collect()
}

#[test]
fn typed_solvers() -> Outcome {
    use Direction::{Down, Left, Right, Up};
    use tiles::Tile::{Blue, Green, Orange, Pink, Purple, Red, Yellow};
    let effort = Effort::thorough();

    let board = sliding::Board::new(2, 2, &[1, 0, 3, 2])?.with_goal(&[0, 1, 3, 2])?;
    let slide: sliding::Slide = path(board.solve(&effort))[0];
    assert_eq!((slide.tile(), slide.direction(), slide.to_string()), (1, Right, "1".into()));
    assert!(board.is_solvable() && !sliding::tables().is_empty());

    let cell = |row, column| maze::Cell { row, column };
    let maze = maze::Maze::new(2, 2, &[true, false, false, false], cell(0, 1), &[cell(1, 0)])?;
    assert_eq!(path(maze.solve(&effort)), [Down, Left]);

    let floor = tiles::Floor::new(4, 2, &[Green, Pink, Purple, Orange, Pink, Red, Yellow, Blue])?;
    for rule in [tiles::BlockedSlide::Illegal, tiles::BlockedSlide::Stop] {
        assert_eq!(path(floor.clone().with_blocked_slide(rule).solve(&effort)), [Up, Right, Right]);
    }
    Ok(())
}

#[test]
fn predictors() {
    use rps::Strategy::{Champion, Frequency, History, Iocaine, Random};
    use rps::Throw::{self, Paper, Rock, Scissors};
    let wins = |strategy| {
        let mut predictor = rps::Predictor::new(strategy, 7);
        let round = |_: &u8| {
            let mine = predictor.next_throw();
            predictor.observe(mine, Rock);
            mine == Rock.counter()
        };
        (0..60).filter(round).count()
    };
    assert_eq!(Throw::ALL, [Rock, Paper, Scissors]);
    assert!(wins(Random) < 40);
    assert!([Frequency, History, Iocaine, Champion].into_iter().all(|it| wins(it) > 40));
}
