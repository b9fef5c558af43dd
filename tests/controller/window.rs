//! A front end without a screen, on a disk that other windows share.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::{Arc, LazyLock};

use ihroteka::engine::coach::{Daily, Date, GameResult, ResultLog};
use ihroteka::engine::control::{Command, Controller, Input};
use ihroteka::saves::{RecordStore, Saves, prepare_link};
use ihroteka::{Effort, Error, Language, Playthrough, Status, Translator};

static ENGLISH: LazyLock<Arc<Translator>> =
    LazyLock::new(|| Arc::new(Translator::new(Language::English)));

#[derive(Default)]
pub struct Files {
    pub records: BTreeMap<String, String>,
    pub texts: BTreeMap<String, String>,
    pub results: String,
    pub unusable: Vec<String>,
    clock: u64,
}

#[derive(Clone, Default)]
pub struct Disk(pub Rc<RefCell<Files>>);

impl RecordStore for Disk {
    fn names(&self) -> Vec<String> {
        self.0.borrow().records.keys().cloned().collect()
    }

    fn read(&self, name: &str) -> Option<String> {
        self.0.borrow().records.get(name).cloned()
    }

    fn write(&mut self, name: &str, game: &Playthrough, replaced: &[String]) {
        let mut files = self.0.borrow_mut();
        files.texts.extend(game.long_texts().into_iter().map(|(name, text)| (name, text.into())));
        assert!(files.records.insert(name.into(), game.to_autosave()).is_none(), "{name}");
        files.records.retain(|known, _| !replaced.contains(known));
    }

    fn remove(&mut self, name: &str) {
        self.0.borrow_mut().records.remove(name);
    }

    fn long_text(&self, _game: &str, name: &str) -> Option<String> {
        self.0.borrow().texts.get(name).cloned()
    }

    fn report_unusable(&mut self, name: &str, _error: &Error) {
        self.0.borrow_mut().unusable.push(name.into());
    }
}

impl Disk {
    /// Grows with every call, so it serves as entropy too.
    pub fn now(&self) -> u64 {
        self.0.borrow_mut().clock += 1000;
        self.0.borrow().clock
    }

    pub fn saves(&self) -> Saves<Self> {
        Saves::new(self.clone(), self.now())
    }

    pub fn results(&self) -> ResultLog {
        ResultLog::read(&self.0.borrow().results)
    }

    /// The games in the list of saves.
    pub fn listed(&self) -> Vec<Playthrough> {
        let mut saves = self.saves();
        saves.listed().into_iter().map(|name| saves.open(name).unwrap()).collect()
    }

    pub fn listed_moves(&self) -> Vec<String> {
        self.listed().iter().map(moves_of).collect()
    }

    /// A new window on the game that `choose` picks.
    pub fn open(&self, choose: impl FnOnce(&mut Saves<Self>) -> Playthrough) -> Window {
        let mut saves = self.saves();
        let game = choose(&mut saves);
        let usual = saves.usual_variant(game.variant().entry());
        let mut controller = Controller::new(game, Arc::clone(&ENGLISH), self.now());
        controller.set_results(self.results());
        if let Some(variant) = usual {
            controller.set_usual_variant(variant);
        }
        saves.save_as_latest(&mut controller, self.now());
        Window { saves, controller }
    }

    pub fn start(&self, game: Playthrough) -> Window {
        self.open(|_| game)
    }

    pub fn open_link(&self, game: Playthrough) -> Window {
        self.open(|saves| saves.resume_or(prepare_link(game)))
    }

    pub fn open_latest(&self) -> Window {
        self.open(|saves| saves.open(saves.names()[0]).unwrap())
    }
}

pub struct Window {
    pub saves: Saves<Disk>,
    pub controller: Controller,
}

impl Window {
    pub fn game(&self) -> &Playthrough {
        self.controller.playthrough()
    }

    pub fn save(&mut self) {
        let disk = self.saves.storage.clone();
        let results = self.controller.take_results(disk.now());
        disk.0.borrow_mut().results.extend(results.iter().map(GameResult::line));
        self.saves.save(&mut self.controller, disk.now());
    }

    pub fn send(&mut self, input: Input) -> &mut Self {
        self.controller.input(input);
        self.save();
        self
    }

    pub fn command(&mut self, command: Command) -> &mut Self {
        self.send(Input::Command(command))
    }

    pub fn wait(&mut self, ticks: u32) -> &mut Self {
        (0..ticks).for_each(|_| self.controller.tick(1));
        self.save();
        self
    }

    pub fn play(&mut self, moves: &str) -> &mut Self {
        for step in moves.split_whitespace() {
            self.send(Input::Move(step.into()));
        }
        self
    }

    /// Solves a puzzle without asking for a hint.
    pub fn solve(&mut self) -> &mut Self {
        while self.game().status() == Status::Playing {
            let hint = self.game().position().hint(&Effort::quick());
            self.send(Input::Move(hint.next_move().unwrap().clone()));
        }
        self.wait(120)
    }
}

pub fn moves_of(game: &Playthrough) -> String {
    game.history().iter().map(|step| &*step.text).collect::<Vec<_>>().join(" ")
}

pub fn deal(game: &str, settings: &[(&str, &str)], seed: u64) -> Playthrough {
    Playthrough::new(&ihroteka::find(game).unwrap().variant(settings).unwrap(), seed).unwrap()
}

pub fn position(game: &str, settings: &[(&str, &str)], position: &str) -> Playthrough {
    Playthrough::from_position(deal(game, settings, 1).variant(), position, 1).unwrap()
}

pub fn hanoi(seed: u64) -> Playthrough {
    deal("hanoi", &[("rings", "3")], seed)
}

/// A Monday's puzzle, which is Dutch Flag with sixteen balls.
pub fn daily() -> Playthrough {
    Daily::on(Date::at(1_797_811_200)).unwrap().start().unwrap()
}
