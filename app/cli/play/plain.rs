//! `--plain`: a game's state as sentences, for screen readers.

use ihroteka::engine::course::LessonText;
use ihroteka::engine::play::Report;
use ihroteka::engine::scene::View;
use ihroteka::engine::text::printable;
use ihroteka::{Message, Playthrough, Status, msg, say};

use crate::app::console::Console;

/// More legal moves than this are too many to read aloud.
const MAX_SPOKEN: usize = 40;

pub fn introduction(game: &Playthrough, console: &Console) -> String {
    let (entry, capabilities) = (game.variant().entry(), game.variant().capabilities());
    let goal = match LessonText::of(game, &console.translator) {
        Some(lesson) => format!("{}. {}", lesson.title, lesson.text),
        None => console.say(&entry.goal()),
    };
    let mut lines = vec![console.say(&entry.name()), goal, console.say(&entry.notation())];
    lines.push(say!(console, "cli-plain-help"));
    lines.extend(capabilities.real_time().then(|| say!(console, "cli-plain-ticks")));
    lines.join("\n") + "\n\n"
}

/// After a hint, a refusal or a save the state has not changed, so it is not described again.
pub fn in_words(
    game: &mut Playthrough,
    report: &Report,
    notice: Option<Message>,
    console: &Console,
) -> String {
    let remarks = std::mem::take(&mut game.effects().remarks);
    if let Some(said) = report.error.clone().or_else(|| notice.map(|it| console.say(&it))) {
        return said + "\n\n";
    }
    if let Some(hint) = &report.hint {
        let why = hint.why.as_str();
        let taught = hint.taught.as_ref().map(|it| format!("{}\n{}\n", it.nudge, it.idea));
        return taught.unwrap_or_default()
            + &match &hint.step {
                Some(step) if hint.taught.is_some() => {
                    say!(console, "cli-plain-taught", step = &**step, why = why)
                }
                Some(step) if hint.exact => {
                    say!(console, "cli-plain-best", step = &**step, why = why)
                }
                Some(step) => say!(console, "cli-plain-guess", step = &**step, why = why),
                None => why.to_owned(),
            }
            + "\n\n";
    }
    let (attempt, capabilities) = (game.attempt(), game.variant().capabilities());
    let shared = attempt.viewer().is_none();
    let view = View { seat: attempt.viewer(), ..View::still(&console.translator) };
    let scene = game.position().scene(&view);
    let mut lines: Vec<_> = remarks.iter().map(|remark| console.say(remark)).collect();
    if scene.description.is_empty() || report.position.contains('\n') && !capabilities.real_time() {
        lines.extend(report.position.lines().map(printable));
    }
    lines.push(scene.description);
    let mut figures = vec![format!("{}: {}.", say!(console, "label-moves"), report.moves)];
    figures.extend(report.score.map(|score| format!("{}: {score}.", say!(console, "label-score"))));
    figures.extend(scene.counters.iter().map(|it| format!("{}: {}.", it.label, it.value)));
    lines.push(figures.join(" "));
    lines.extend(scene.notes);
    lines.push(scene.caption);
    lines.push(console.say(&match report.status {
        Status::Playing if (1..=MAX_SPOKEN).contains(&report.legal.len()) => {
            msg!("cli-plain-legal", moves = report.legal.join(", "))
        }
        Status::Playing => msg!("cli-plain-legal-count", count = report.legal.len()),
        Status::Won if let Some(stars) = report.stars => msg!("cli-plain-stars", won = stars),
        _ if report.stars.is_some() => msg!("course-lost"),
        Status::Won | Status::Lost if shared => {
            let seat = attempt.seat();
            let winner = if report.status == Status::Won { seat } else { seat.other() };
            msg!("ending-winner", name = view.name_of(winner))
        }
        Status::Won => msg!(if capabilities.puzzle() { "ending-solved" } else { "ending-won" }),
        Status::Lost => msg!(if capabilities.puzzle() { "ending-stuck" } else { "ending-lost" }),
        Status::Drawn => msg!("ending-drawn"),
        _ => msg!("ending-over"),
    }));
    lines.retain(|line| !line.is_empty());
    lines.join("\n") + "\n\n"
}
