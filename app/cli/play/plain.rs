//! `--plain`: a game's state as sentences, for screen readers.

use ihroteka::engine::play::Report;
use ihroteka::engine::scene::View;
use ihroteka::engine::text::printable;
use ihroteka::{Message, Playthrough, Status, msg, say};

use crate::console::Console;

/// More legal moves than this are too many to read aloud.
const MAX_SPOKEN: usize = 40;

pub fn introduction(game: &Playthrough, console: &Console) -> String {
    let (entry, capabilities) = (game.variant().entry(), game.variant().capabilities());
    let mut lines = vec![entry.name(), entry.goal(), entry.notation(), msg!("cli-plain-help")];
    lines.extend(capabilities.real_time().then(|| msg!("cli-plain-ticks")));
    lines.iter().map(|line| console.say(line) + "\n").collect::<String>() + "\n"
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
        return match &hint.step {
            Some(step) if hint.exact => say!(console, "cli-plain-best", step = &**step, why = why),
            Some(step) => say!(console, "cli-plain-guess", step = &**step, why = why),
            None => why.to_owned(),
        } + "\n\n";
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
