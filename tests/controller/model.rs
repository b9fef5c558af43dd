//! Two windows do random things. After each, every unfinished game must open whole from the list
//! of saves, and every finished one must be counted once.

use std::collections::BTreeSet;

use ihroteka::engine::control::{Command, Input};
use ihroteka::engine::play::Origin;
use ihroteka::saves::prepare_link;
use ihroteka::{Playthrough, Status};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::testing::cases;
use crate::window::{Disk, Window, daily, deal, hanoi};

const GAMES: [&str; 2] = ["hanoi", "dutch-flag"];

#[derive(Clone, Debug)]
enum Action {
    Move(Index),
    Solve,
    Send(Input),
    Wait,
    /// The window learns what the other has saved.
    Follow,
    Open(Way),
}

#[derive(Clone, Debug)]
enum Way {
    Ordinary(&'static str),
    Daily,
    Link(u64),
    List(Index),
    Reload,
    Back,
}

fn any_action() -> impl Strategy<Value = Action> {
    use Command::{NewDeal, Pause, Redo, Restart, Undo};
    let way = prop_oneof![
        select(&GAMES[..]).prop_map(Way::Ordinary),
        Just(Way::Daily),
        (0..2_u64).prop_map(Way::Link),
        any::<Index>().prop_map(Way::List),
        Just(Way::Reload),
        Just(Way::Back),
    ];
    let command = select(vec![Undo, Undo, Undo, Redo, Restart, NewDeal, Pause]);
    prop_oneof![
        10 => any::<Index>().prop_map(Action::Move),
        1 => Just(Action::Solve),
        6 => command.prop_map(|command| Action::Send(Input::Command(command))),
        1 => Just(Action::Send(Input::GoBack)),
        1 => Just(Action::Wait),
        1 => Just(Action::Follow),
        6 => way.prop_map(Action::Open),
    ]
}

/// An attempt's id and its moves, with those that can be redone.
type Line = (u64, Vec<String>);

fn line_of(game: &Playthrough) -> Line {
    let mut redone = game.duplicate();
    while redone.redo().is_ok() {}
    (game.attempt().id(), redone.history().iter().map(|step| step.text.clone()).collect())
}

fn contains(whole: &Line, part: &Line) -> bool {
    whole.0 == part.0 && whole.1.starts_with(&part.1)
}

struct Tab {
    window: Window,
    /// The attempts that were on screen before, for Back.
    visited: Vec<u64>,
}

impl Tab {
    fn open(&mut self, way: &Way, disk: &Disk) {
        self.window.save();
        let shown = self.window.game().attempt().id();
        self.window = disk.open(|saves| {
            let found = match way {
                Way::Ordinary(game) => saves
                    .latest(ihroteka::find(game).unwrap(), Some(Origin::Dealt))
                    .or_else(|| (*game != "hanoi").then(|| deal(game, &[], 1))),
                Way::Daily => Some(saves.resume_or(prepare_link(daily()))),
                Way::Link(seed) => Some(saves.resume_or(prepare_link(hanoi(*seed)))),
                Way::List(place) => Some(saves.listed())
                    .filter(|names| !names.is_empty())
                    .map(|names| saves.open(*place.get(&names)).unwrap()),
                Way::Reload => saves.open_attempt(shown),
                Way::Back => self.visited.pop().and_then(|attempt| saves.open_attempt(attempt)),
            };
            found.unwrap_or_else(|| hanoi(disk.now()))
        });
        if !matches!(way, Way::Reload | Way::Back) {
            self.visited.push(shown);
        }
    }

    fn act(&mut self, action: &Action, disk: &Disk) {
        let window = &mut self.window;
        match action {
            Action::Move(choice) => {
                let legal = window.game().position().legal_moves();
                if !legal.is_empty() {
                    window.play(choice.get::<String>(&legal));
                }
            }
            Action::Solve => drop(window.solve()),
            Action::Send(input) => drop(window.send(input.clone())),
            Action::Wait => drop(window.wait(60)),
            Action::Follow => drop(window.saves.follow(&mut window.controller)),
            Action::Open(way) => self.open(way, disk),
        }
    }
}

/// What the player may expect to find, worked out from what was on the screens alone.
#[derive(Default)]
struct Expected {
    unfinished: Vec<Line>,
    won: BTreeSet<u64>,
}

impl Expected {
    /// Only a move gives anything up: the game that it was made in.
    fn note_move(&mut self, before: &Line, game: &Playthrough) {
        self.unfinished.retain(|line| !contains(before, line));
        if game.status() == Status::Playing {
            self.unfinished.push(line_of(game));
        } else {
            self.won.insert(game.attempt().id());
        }
    }

    fn check(&self, disk: &Disk) -> Result<(), TestCaseError> {
        let listed: Vec<_> = disk.listed().iter().map(line_of).collect();
        for line in self.unfinished.iter().filter(|line| !line.1.is_empty()) {
            prop_assert!(listed.iter().any(|it| contains(it, line)), "{line:?} in {listed:?}");
        }
        let results = disk.results();
        let summaries = GAMES.iter().flat_map(|game| results.summaries(game));
        prop_assert_eq!(summaries.filter_map(|it| it.won).sum::<usize>(), self.won.len());
        Ok(())
    }
}

proptest! {
    #![proptest_config(cases(60))]

    #[test]
    fn no_game_is_lost_and_none_is_counted_twice(
        actions in vec((0..2_usize, any_action()), 0..120),
    ) {
        let (disk, mut expected) = (Disk::default(), Expected::default());
        let windows = [disk.start(hanoi(9)), disk.open_latest()];
        let mut tabs = windows.map(|window| Tab { window, visited: Vec::new() });
        for (tab, action) in actions {
            let tab = &mut tabs[tab];
            let (before, made) = (line_of(tab.window.game()), tab.window.game().history().len());
            tab.act(&action, &disk);
            let game = tab.window.game();
            if matches!(action, Action::Move(_) | Action::Solve) && game.history().len() > made {
                expected.note_move(&before, game);
            }
            expected.check(&disk)?;
        }
    }
}
