//! `worksheet`: deals puzzles for a pencil, and writes them and their key as PDF.

use std::path::{Path, PathBuf};

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use ihroteka::engine::print::{
    Difficulty, GameOrder, MAX_NAMES_BYTES, MAX_PER_PAGE, MAX_PUZZLES, Order, PaperSize, Printout,
    read_names,
};
use ihroteka::engine::text::excerpt;
use ihroteka::{Entry, Message, msg, say};
use serde::de::DeserializeOwned;

use super::options::{GameChoice, number_in, seed_or_fresh};
use crate::app::console::{Console, Failure, Outcome, Progress, Source, print_styled};
use crate::app::graphics;
use crate::app::store::write_output;

#[derive(Debug, Args)]
pub struct Options {
    #[arg(value_name = "GAME", required = true)]
    games: Vec<String>,
    #[arg(long, short, value_name = "FILE.pdf")]
    output: PathBuf,
    #[arg(long, value_name = "FILE.pdf")]
    answers: Option<PathBuf>,
    #[arg(long, value_name = "FILE")]
    names: Option<PathBuf>,
    #[arg(long, value_name = "N", value_parser = number_in(1, MAX_PUZZLES as u64))]
    count: Option<u64>,
    #[arg(long, value_name = "N", default_value = "4", value_parser = number_in(1, MAX_PER_PAGE as u64))]
    per_page: u64,
    #[arg(long, value_name = "WORD", default_value = "rising", ignore_case = true)]
    #[arg(value_parser = word::<Difficulty>(&["rising", "easy", "medium", "hard"]))]
    difficulty: Difficulty,
    #[arg(long, value_name = "KEY=VALUE")]
    set: Vec<String>,
    #[arg(long, conflicts_with_all = ["count", "difficulty", "set", "seed"])]
    course: bool,
    #[arg(long, value_name = "SIZE", default_value = "a4", ignore_case = true)]
    #[arg(value_parser = word::<PaperSize>(&["a4", "letter"]))]
    paper: PaperSize,
    #[arg(long, alias = "color")]
    colour: bool,
    #[arg(long, value_name = "ADDRESS")]
    site: Option<String>,
    #[arg(long, value_name = "N", value_parser = number_in(0, u64::MAX))]
    seed: Option<u64>,
}

/// Reads one of the words by which the site names the same choice.
fn word<T: DeserializeOwned + Clone + Send + Sync + 'static>(
    words: &[&'static str],
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(words)
        .try_map(|word| serde_json::from_value(word.to_lowercase().into()))
}

impl Options {
    /// A setting is for each game that has it, or with `GAME.` before it, for that game alone.
    fn games(&self, console: &Console) -> Result<Vec<GameOrder>, Failure> {
        let mut entries: Vec<&'static Entry> = Vec::new();
        for name in &self.games {
            let entry = ihroteka::find(name)?;
            if entry.tiers().is_empty() {
                let known = ihroteka::games().filter(|it| !it.tiers().is_empty()).map(Entry::id);
                let games = known.collect::<Vec<_>>().join(", ");
                return Err(
                    msg!("cli-worksheet-not-on-paper", game = entry.id(), games = games).into()
                );
            }
            entries
                .extend(Some(entry).filter(|it| entries.iter().all(|other| other.id() != it.id())));
        }
        let mut choices: Vec<_> =
            entries.iter().map(|it| GameChoice { game: it.id().into(), set: Vec::new() }).collect();
        for pair in &self.set {
            let (key, value) =
                pair.split_once('=').ok_or_else(|| msg!("cli-not-a-pair", text = excerpt(pair)))?;
            let (game, key) =
                key.split_once('.').map_or((None, key), |(game, key)| (Some(game), key));
            let only = game.map(ihroteka::find).transpose()?;
            let has_it = |entry: &Entry| {
                only.is_none_or(|it| it.id() == entry.id())
                    && entry.default_settings(console.language()).setting(key).is_ok()
            };
            if !entries.iter().any(|entry| has_it(entry)) {
                return Err(msg!("cli-worksheet-no-setting", setting = excerpt(pair)).into());
            }
            let owners = entries.iter().zip(&mut choices).filter(|(entry, _)| has_it(entry));
            owners.for_each(|(_, choice)| choice.set.push(format!("{key}={value}")));
        }
        entries
            .into_iter()
            .zip(choices)
            .map(|(entry, choice)| game_order(entry, &choice, console))
            .collect()
    }

    fn names(&self, console: &Console) -> Result<Vec<String>, Message> {
        let Some(file) = &self.names else { return Ok(Vec::new()) };
        let source = Source::open(Some(file))?;
        let file = source.name.clone();
        let (names, notes) =
            read_names(&source.into_string(MAX_NAMES_BYTES)?).map_err(|it| file.locate(&it))?;
        for note in &notes {
            console.note(note);
        }
        for name in names.iter().filter(|name| !graphics::can_print(name)) {
            console.note(&msg!("cli-worksheet-missing-letters", name = &**name));
        }
        Ok(names)
    }

    /// This also keeps a mistyped command from writing over the list of names.
    fn check_outputs(&self) -> Result<(), Message> {
        let is_pdf =
            |file: &Path| file.extension().is_some_and(|it| it.eq_ignore_ascii_case("pdf"));
        if let Some(file) = self.answers.iter().chain([&self.output]).find(|file| !is_pdf(file)) {
            return Err(msg!("cli-worksheet-not-pdf", file = &*file.to_string_lossy()));
        }
        let whole = |file: &PathBuf| std::path::absolute(file).ok();
        if self.answers.as_ref().is_some_and(|answers| whole(answers) == whole(&self.output)) {
            return Err(msg!("cli-worksheet-same-file"));
        }
        Ok(())
    }
}

/// The chosen settings as the game has read them, a goal from a file among them.
fn game_order(
    entry: &'static Entry,
    choice: &GameChoice,
    console: &Console,
) -> Result<GameOrder, Failure> {
    let (settings, _) = choice.settings(console).map_err(|failure| match failure {
        Failure::Message(cause) => msg!("cli-in-file", file = entry.id(), cause = cause).into(),
        other @ Failure::ClosedPipe => other,
    })?;
    let keys = choice.set.iter().filter_map(|pair| settings.setting(pair.split('=').next()?).ok());
    let settings =
        keys.map(|setting| (setting.key.into(), settings.word(setting.key).into())).collect();
    Ok(GameOrder { entry, settings })
}

pub fn run(options: &Options, console: &Console) -> Outcome {
    options.check_outputs()?;
    let order = Order {
        games: options.games(console)?,
        is_course: options.course,
        count: options.count.map(|count| count as usize),
        per_page: options.per_page as usize,
        difficulty: options.difficulty,
        names: options.names(console)?,
        paper: options.paper,
        in_colour: options.colour,
        site: options.site.clone(),
        seed: seed_or_fresh(options.seed),
    };
    let progress = Progress::spinner(say!(console, "cli-progress-drawing"));
    let Printout { sheets, key, notes } = Printout::new(&order, &console.translator)?;
    let names: Vec<_> = order.games.iter().map(|game| console.say(&game.entry.name())).collect();
    let title = names.join(", ");
    let key_title = format!("{}: {title}", say!(console, "print-key"));
    let files =
        [(Some(&options.output), &sheets, &title), (options.answers.as_ref(), &key, &key_title)];
    let mut text = String::new();
    for (file, pages, title) in files {
        let Some(file) = file else { continue };
        write_output(file, &graphics::pdf(pages, title, console.language())?)?;
        text += &(say!(
            console,
            "cli-worksheet-written",
            file = &*file.to_string_lossy(),
            pages = pages.len()
        ) + "\n");
    }
    drop(progress);
    for note in &notes {
        console.note(note);
    }
    if !order.is_course {
        text += &(say!(console, "cli-worksheet-seed", seed = order.seed) + "\n");
    }
    print_styled(&text)
}
