use std::collections::BTreeSet;

use ihroteka::engine::course::{Level, levels_of, read_levels};
use ihroteka::engine::rng::Rng;
use ihroteka::engine::task::LevelPar;
use ihroteka::{Answer, Effort, Entry, Language, Playthrough, Status};

use crate::teaching::follow_teaching;
use crate::{classic, games, open_record, random_line, send};

const MAX_TITLE: usize = 28;
const MAX_TEXT: usize = 180;

/// Runs `check` on every level, and reports all that fail.
fn check_levels(check: impl Fn(&'static Entry, &Level) -> Result<(), String>) {
    let failures =
        games().flat_map(|entry| levels_of(entry).iter().map(move |level| (entry, level)));
    let failures: Vec<_> = failures
        .filter_map(|(entry, level)| {
            Some(format!("{} {}: {}", entry.id(), level.id, check(entry, level).err()?))
        })
        .collect();
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

fn require(holds: bool, fault: impl FnOnce() -> String) -> Result<(), String> {
    if holds { Ok(()) } else { Err(fault()) }
}

fn start(entry: &'static Entry, level: &Level, language: Language) -> Result<Playthrough, String> {
    let mut game = level.start(entry, language).map_err(|error| error.to_string())?;
    game.reply(&Effort::quick()).unwrap();
    require(game.status() == Status::Playing, || "it is over at the start".into())?;
    Ok(game)
}

#[test]
fn a_course_reads_and_ends_with_the_classic_game() {
    for entry in games() {
        let Some(file) = entry.course_file() else { continue };
        let levels = read_levels(file.text()).unwrap_or_else(|why| panic!("{entry:?}: {why}"));
        let ids: BTreeSet<_> = levels.iter().map(|level| &level.id).collect();
        assert_eq!(ids.len(), levels.len(), "{entry:?} repeats an id");
        let last = levels.last().unwrap().start(entry, Language::English).unwrap();
        assert_eq!(last.variant().settings(), classic(entry).settings(), "{entry:?}");
    }
}

#[test]
fn a_level_has_a_plain_id_and_words_that_fit_a_phone() {
    check_levels(|_, level| {
        let is_plain = |letter: char| matches!(letter, 'a'..='z' | '0'..='9' | '-');
        let is_number = level.id.parse::<u32>().is_ok();
        require(level.id.chars().all(is_plain) && !is_number, || "the id is not plain".into())?;
        for language in Language::ALL {
            for (words, most) in [(&level.title, MAX_TITLE), (&level.text, MAX_TEXT)] {
                let words = words.get(*language);
                require((1..=most).contains(&words.chars().count()), || {
                    format!("too long: {words}")
                })?;
            }
        }
        Ok(())
    });
}

fn check_par(level: &Level, game: &Playthrough) -> Result<(), String> {
    let (moves, score) = (game.moves(), game.score());
    let taught =
        || format!("{:?}, and the method takes {moves} moves and scores {score:?}", level.par);
    require(level.par.is_met(moves, score), taught)?;
    match level.par {
        LevelPar::Moves(par) => require(par <= moves + moves.div_ceil(2), taught)?,
        LevelPar::Score(par) => require(par >= level.goal.score.unwrap_or(1), taught)?,
    }
    if let (None, Some(Answer::Path { length, optimal: true, .. })) =
        (&level.goal.part, game.start().solve(&Effort::quick()))
    {
        require(length <= moves.into(), || {
            format!("won in {moves}, but the shortest is {length}")
        })?;
    }
    Ok(())
}

#[test]
fn teaching_wins_every_level_at_par_with_its_own_technique() {
    check_levels(|entry, level| {
        let mut starts = Vec::new();
        for language in Language::ALL {
            let mut game = start(entry, level, *language)?;
            if starts.contains(&game.to_record()) {
                continue;
            }
            starts.push(game.to_record());
            let met = follow_teaching(&mut game);
            require(game.status() == Status::Won, || format!("not won: {game:?}"))?;
            require(met.contains(&level.technique), || format!("it teaches only {met:?}"))?;
            check_par(level, &game)?;
            let reopened = open_record(&game.to_record());
            require(reopened.stars() == Some(2), || "its record opens with other stars".into())?;
        }
        Ok(())
    });
}

#[test]
fn chance_seldom_earns_a_level_s_par() {
    const TRIES: u64 = 12;
    check_levels(|entry, level| {
        let mut lucky = 0;
        for seed in 0..TRIES {
            let (mut game, mut rng) = (start(entry, level, Language::English)?, Rng::new(seed));
            let most = if let LevelPar::Moves(par) = level.par { par } else { 300 };
            while let Some(line) = random_line(&game, &mut rng).filter(|_| game.moves() < most) {
                send(&mut game, &line);
            }
            lucky += u64::from(game.stars() == Some(3));
            // A long game against a searching opponent is slow, and two losses say enough there.
            if seed >= 1 && lucky == 0 && game.moves() > 12 {
                break;
            }
        }
        require(2 * lucky <= TRIES, || format!("random play makes par in {lucky} of {TRIES}"))
    });
}
