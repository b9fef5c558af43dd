//! Help, usage errors and completions, all from the one definition of the arguments.

use std::error::Error as _;
use std::ffi::OsString;

use clap::builder::PossibleValuesParser;
use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, ArgAction, Command, CommandFactory, FromArgMatches};
use ihroteka::engine::text::excerpt;
use ihroteka::{Entry, Language, Message, msg, say};

use super::arguments::Arguments;
use crate::app::console::{BOLD, Console, Failure, Outcome, print_styled};

/// The last `--lang`, found without parsing the rest.
pub fn find_language(words: &[OsString]) -> Option<Language> {
    let words: Vec<_> =
        words.iter().map(|word| word.to_string_lossy()).take_while(|word| word != "--").collect();
    (0..words.len()).rev().find_map(|index| match words[index].strip_prefix("--lang")? {
        "" => Language::from_locale(words.get(index + 1)?),
        joined => Language::from_locale(joined.strip_prefix('=')?),
    })
}

/// `None` when help or the version was asked for, and has been printed.
pub fn parse(words: &[OsString], console: &Console) -> Result<Option<Arguments>, Failure> {
    let matches = definition(console).try_get_matches_from(words);
    match matches.and_then(|matches| Arguments::from_arg_matches(&matches)) {
        Ok(arguments) => Ok(Some(arguments)),
        Err(error) if error.use_stderr() => Err(msg!("cli-usage", cause = explain(&error)).into()),
        Err(help) => print_styled(&help.render().ansi().to_string()).map(|_| None),
    }
}

pub fn completions(shell: clap_complete::Shell, console: &Console) -> Outcome {
    let ids = || PossibleValuesParser::new(ihroteka::games().map(Entry::id));
    let offer_games = |argument: Arg| {
        if argument.get_id() == "game" { argument.value_parser(ids()) } else { argument }
    };
    let mut command = definition(console).mut_subcommands(|inner| inner.mut_args(offer_games));
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command, "ihroteka", &mut script);
    print_styled(&String::from_utf8_lossy(&script))
}

/// The arguments with their help in the user's language.
pub fn definition(console: &Console) -> Command {
    let help = Arg::new("help").short('h').long("help").global(true).action(ArgAction::Help);
    let version = Arg::new("version").short('V').long("version").action(ArgAction::Version);
    let command = Arguments::command()
        .disable_help_flag(true)
        .disable_version_flag(true)
        .args([help, version])
        .max_term_width(100)
        .after_help(say!(console, "cli-after-help"));
    let mut command = translate(command, "", console);
    // The `help` command exists only once the definition is built.
    command.build();
    command.mut_subcommand("help", |help| help.about(say!(console, "cli-about-help")))
}

fn translate(command: Command, outer: &str, console: &Console) -> Command {
    let name = format!("{outer}{}", command.get_name());
    let outer = if name == "ihroteka" { String::new() } else { format!("{name}-") };
    let mut order = 0;
    let usage = say!(console, "cli-heading-usage");
    command
        .about(say!(console, format!("cli-about-{name}")))
        .long_about(None)
        .help_template(format!(
            "{{about}}\n\n{BOLD}{usage}{BOLD:#} {{usage}}\n\n{{all-args}}{{after-help}}"
        ))
        .subcommand_help_heading(say!(console, "cli-heading-commands"))
        .args_override_self(true)
        .mut_args(|argument| {
            let id = argument.get_id().as_str().replace('_', "-");
            let own = format!("cli-help-{name}-{id}");
            let help = if console.translator.knows(&own) { own } else { format!("cli-help-{id}") };
            let heading = if argument.is_positional() { "arguments" } else { "options" };
            let takes_values = argument.get_action().takes_values();
            // Under a heading of our own, clap would sort positional arguments by name.
            order += 1;
            let place = if argument.is_global_set() { usize::MAX } else { order };
            argument
                .display_order(place)
                .help(say!(console, help))
                .long_help(None)
                .help_heading(say!(console, format!("cli-heading-{heading}")))
                .hide_possible_values(takes_values)
                .hide_default_value(takes_values)
        })
        .mut_subcommands(|inner| translate(inner, &outer, console))
}

fn explain(error: &clap::Error) -> Message {
    let context = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let argument = context(ContextKind::InvalidArg);
    let value = excerpt(&context(ContextKind::InvalidValue));
    let suggesting = |cause: Message, kind| match context(kind) {
        likely if likely.is_empty() => cause,
        likely => msg!("cli-usage-suggestion", cause = cause, likely = likely),
    };
    match error.kind() {
        ErrorKind::InvalidSubcommand => suggesting(
            msg!("cli-usage-command", name = excerpt(&context(ContextKind::InvalidSubcommand))),
            ContextKind::SuggestedSubcommand,
        ),
        ErrorKind::UnknownArgument => suggesting(
            msg!("cli-usage-unknown", argument = excerpt(&argument)),
            ContextKind::SuggestedArg,
        ),
        ErrorKind::MissingRequiredArgument | ErrorKind::TooFewValues => {
            msg!("cli-usage-missing", argument = argument)
        }
        ErrorKind::MissingSubcommand | ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand => {
            msg!("cli-usage-missing", argument = "<COMMAND>")
        }
        ErrorKind::ArgumentConflict => {
            msg!("cli-usage-conflict", argument = argument, other = context(ContextKind::PriorArg))
        }
        ErrorKind::InvalidValue if value.is_empty() => {
            msg!("cli-usage-no-value", argument = argument)
        }
        ErrorKind::InvalidValue => {
            let values = context(ContextKind::ValidValue);
            msg!("setting-not-a-choice", key = argument, value = value, values = values)
        }
        ErrorKind::InvalidUtf8 => msg!("cli-usage-not-text"),
        _ => {
            let refusal = msg!("cli-usage-value", argument = argument, value = value);
            match error.source().and_then(|cause| cause.downcast_ref::<ihroteka::Error>()) {
                Some(cause) => msg!("cli-two-sentences", first = refusal, second = cause.message()),
                None => refusal,
            }
        }
    }
}
