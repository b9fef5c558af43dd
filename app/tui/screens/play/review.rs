//! A finished game, move by move, with what would have been better.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use ihroteka::engine::coach::{GameResult, Measure, Review, ReviewedMove, Reviewer, Verdict};
use ihroteka::engine::control::{Replay, ReplayInput};
use ihroteka::engine::scene::{Ink, Key};
use ihroteka::{Cancel, Effort, Error, Playthrough, msg, say};

use super::stage::draw_beside;
use crate::app::host::Machine;
use crate::app::store::now;
use crate::app::tui::context::Context;
use crate::app::tui::event::{Event, Keystroke, MouseAction};
use crate::app::tui::paint::{Canvas, Rect};
use crate::app::tui::screens::opening::Opening;
use crate::app::tui::screens::page::{KeyButton, Page};
use crate::app::tui::screens::screen::{Navigation, Screen};

const SIDE: i32 = 28;
const CHART_ROWS: i32 = 3;
/// The rows kept under the list for the chosen move's verdict and the better move.
const COMMENT_ROWS: i32 = 8;
/// How often progress is redrawn.
const REDRAW_INTERVAL: Duration = Duration::from_millis(100);

/// What the reviewing thread sends: positions done and in all, and at last the review with its
/// mistakes as puzzles.
enum ReviewState {
    Running(usize, usize),
    Done(Review, Vec<GameResult>),
}

pub struct ReviewScreen {
    game: Playthrough,
    replay: Replay,
    state: ReviewState,
    reports: Receiver<ReviewState>,
    cancel: Cancel,
    chosen: usize,
    /// Where the chart was drawn.
    chart: Rect,
}

impl Drop for ReviewScreen {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}

fn ink_of(verdict: Verdict) -> Ink {
    match verdict {
        Verdict::Best => Ink::Green,
        Verdict::Wasteful => Ink::Orange,
        Verdict::Losing => Ink::Red,
        Verdict::Moot => Ink::Grey,
    }
}

impl ReviewScreen {
    pub fn new(playthrough: &Playthrough, context: &Context) -> Result<Self, Error> {
        let mut reviewer = Reviewer::new(playthrough)?;
        let ((sender, reports), cancel) = (mpsc::channel(), Cancel::default());
        let (effort, translator) =
            (Effort::thorough().cancelled_by(cancel.clone()), Arc::clone(&context.translator));
        let state = ReviewState::Running(0, reviewer.progress().1);
        thread::spawn(move || {
            let machine = Machine::all_cores();
            let effort = effort.with_host(&machine);
            while reviewer.advance(&effort, &translator) {
                let (done, all) = reviewer.progress();
                sender.send(ReviewState::Running(done, all)).ok()?;
            }
            let review = reviewer.review(&translator);
            let mistakes = reviewer.mistakes(&review, &effort);
            sender.send(ReviewState::Done(review, mistakes)).ok()
        });
        let mut replay = Replay::new(playthrough);
        replay.input(ReplayInput::Move(0));
        Ok(Self {
            game: playthrough.duplicate(),
            replay,
            state,
            reports,
            cancel,
            chosen: 0,
            chart: Rect::default(),
        })
    }

    fn moves(&self) -> &[ReviewedMove] {
        if let ReviewState::Done(review, _) = &self.state { &review.moves } else { &[] }
    }

    /// Shows the position in which that move was made.
    fn choose(&mut self, wanted: usize) {
        self.chosen = wanted.min(self.moves().len().saturating_sub(1));
        let made = self.moves().get(self.chosen).map_or(0, |chosen| chosen.index);
        self.replay.input(ReplayInput::Move(made));
    }

    /// The first mistake from this move on, going round to the start.
    fn mistake_from(&self, first: usize) -> Option<usize> {
        (first..self.moves().len())
            .chain(0..first.min(self.moves().len()))
            .find(|at| self.moves()[*at].is_mistake())
    }

    fn try_again(&self, context: &mut Context) -> Navigation {
        let (Some(chosen), mut game) = (self.moves().get(self.chosen), self.game.duplicate())
        else {
            return Navigation::Stay;
        };
        match game.try_again(chosen.index as usize) {
            Ok(()) => return Navigation::Play(Opening::Given(Box::new(game))),
            Err(error) => context.warnings.push(error.message()),
        }
        Navigation::Stay
    }

    fn draw_column(
        &self,
        page: &mut Page,
        column: Rect,
        review: &Review,
        context: &Context,
    ) -> Rect {
        let canvas = &mut page.canvas;
        let rows = canvas.paragraph(column, &review.summary, canvas.pen(Ink::Text).bold());
        let rows = rows + canvas.paragraph(column.below(rows), &review.chart_title, canvas.muted());
        let chart = Rect { height: CHART_ROWS, ..column.below(rows) };
        draw_chart(canvas, chart, review, self.chosen);
        let list = column.below(rows + CHART_ROWS + 1);
        let listed = (list.height - COMMENT_ROWS).max(3);
        let name = |step| self.replay.name_of(&context.translator, step);
        let first = self
            .chosen
            .saturating_sub(listed as usize / 2)
            .min(review.moves.len().saturating_sub(listed as usize));
        for (row, (at, reviewed)) in (0..listed).zip(review.moves.iter().enumerate().skip(first)) {
            if at == self.chosen {
                page.highlight(list.row(row));
            }
            let line = format!(
                "{}. {} {}",
                reviewed.number,
                name(&reviewed.step),
                reviewed.verdict.sign()
            );
            page.canvas.write_in(
                list.row(row).grown(-2, 0),
                &line,
                page.canvas.pen(ink_of(reviewed.verdict)),
            );
        }
        if let Some(chosen) = review.moves.get(self.chosen) {
            let (canvas, room) = (&mut page.canvas, list.below(listed));
            let rows =
                canvas.paragraph(room, &chosen.comment, canvas.pen(ink_of(chosen.verdict)).bold());
            if let Some((better, why)) = chosen.better.as_deref().zip(chosen.why.as_deref()) {
                let advice =
                    format!("{} {why}", say!(context, "coach-better", step = name(better)));
                canvas.paragraph(room.below(rows), &advice, canvas.pen(Ink::Text));
            }
        }
        chart
    }
}

/// The places on the chart that a column of `width` stands for.
fn span(x: i32, width: i32, review: &Review) -> std::ops::Range<usize> {
    let place = |x: i32| x as usize * review.chart.len() / width.max(1) as usize;
    place(x)..place(x + 1).max(place(x) + 1)
}

/// A bar for each position. The one that a mistake led to has its sign above it.
fn draw_chart(canvas: &mut Canvas, room: Rect, review: &Review, chosen: usize) {
    let lowest = review.chart.iter().flatten().copied().min().unwrap_or(0);
    let lowest = lowest.min(if review.measure == Measure::Value { -1 } else { 0 });
    let highest = review.chart.iter().flatten().copied().max().unwrap_or(0).max(1);
    let pixels = room.pixels();
    for x in 0..room.width {
        let span = span(x, room.width, review);
        let led_here = review
            .moves
            .iter()
            .filter(|it| it.is_mistake() && span.contains(&(it.index as usize + 1)));
        let worst = led_here.map(|it| it.verdict).max_by_key(|verdict| *verdict == Verdict::Losing);
        let height = review.chart.get(span.end - 1).copied().flatten();
        let rise = height.map_or(0, |height| {
            i64::from(height - lowest) * i64::from(pixels.height - 1) / i64::from(highest - lowest)
        });
        let ink = worst.map_or(if height.is_some() { Ink::Accent } else { Ink::Grey }, ink_of);
        canvas.fill(
            Rect::new(room.x + x, pixels.bottom() - 1 - rise as i32, 1, 1 + rise as i32),
            canvas.ink(ink),
        );
        let is_chosen =
            review.moves.get(chosen).is_some_and(|it| span.contains(&(it.index as usize + 1)));
        // A short game has wide bars, and each is marked once.
        let is_first = x == 0 || self::span(x - 1, room.width, review).start != span.start;
        if is_first && (is_chosen || worst.is_some()) {
            canvas.put(
                room.x + x,
                room.bottom(),
                if is_chosen { '▲' } else { '?' },
                canvas.pen(ink),
            );
        }
    }
}

impl Screen for ReviewScreen {
    fn draw(&mut self, page: &mut Page, context: &Context) {
        self.replay.set_surface(context.surface);
        let button = |stroke, id: &'static str| KeyButton::new(stroke, &msg!(id), context);
        let title = format!(
            "{} · {}",
            context.say(&self.game.variant().entry().name()),
            say!(context, "coach-review")
        );
        page.header(&title, &[button(Keystroke::Escape, "tui-back")]);
        let better = self.moves().get(self.chosen).and_then(|chosen| chosen.better.as_deref());
        let (body, frame) = (page.body(), self.replay.frame(&context.translator, better));
        let (_, column) = draw_beside(&mut page.canvas, body, SIDE, &frame);
        match &self.state {
            ReviewState::Running(done, all) => {
                page.canvas.figure(
                    column,
                    &say!(context, "tui-thinking"),
                    &format!("{done}/{all}"),
                );
            }
            ReviewState::Done(review, _) => {
                self.chart = self.draw_column(page, column, review, context);
                let mut buttons = vec![button(Keystroke::ENTER, "coach-try-again").primary()];
                buttons.extend(
                    self.mistake_from(0)
                        .map(|_| button(Keystroke::letter('n'), "tui-next-mistake")),
                );
                buttons.extend([
                    button(Keystroke::Key(Key::Left), "tui-step-back"),
                    button(Keystroke::Key(Key::Right), "tui-step-on"),
                ]);
                page.footer(&buttons);
            }
        }
    }

    fn handle(&mut self, event: &Event, context: &mut Context) -> Navigation {
        let wanted = match (event, event.stroke(), &self.state) {
            (Event::Wheel(turns), ..) => self.chosen.saturating_add_signed(*turns as isize),
            (
                &Event::Pointer(MouseAction::Down | MouseAction::Dragged, x, row),
                _,
                ReviewState::Done(review, _),
            ) if self.chart.grown(0, 1).contains(x, row) => {
                let place = span(x - self.chart.x, self.chart.width, review).start;
                review.moves.partition_point(|it| (it.index as usize + 1) < place)
            }
            (_, Some(Keystroke::Key(Key::Up | Key::Left)), _) => self.chosen.saturating_sub(1),
            (_, Some(Keystroke::Key(Key::Down | Key::Right)), _) => self.chosen + 1,
            (_, Some(Keystroke::Home), _) => 0,
            (_, Some(Keystroke::End), _) => usize::MAX,
            (_, Some(Keystroke::ENTER), _) => return self.try_again(context),
            (_, Some(Keystroke::Escape), _) => return Navigation::Back,
            (_, Some(stroke), _) if stroke.hotkey() == Some('q') => return Navigation::Quit,
            (_, Some(stroke), _) if stroke.hotkey() == Some('n') => {
                self.mistake_from(self.chosen + 1).unwrap_or(self.chosen)
            }
            _ => return Navigation::Stay,
        };
        self.choose(wanted);
        Navigation::Stay
    }

    fn next_wake(&self, context: &Context) -> Option<Instant> {
        matches!(self.state, ReviewState::Running(..)).then(|| context.now + REDRAW_INTERVAL)
    }

    fn advance(&mut self, context: &mut Context) {
        if let Some(state) = self.reports.try_iter().last() {
            if let ReviewState::Done(_, mistakes) = &state {
                for mistake in mistakes {
                    if !context.storage.result_log().has(mistake) {
                        context.storage.save_result(&GameResult { at: now(), ..mistake.clone() });
                    }
                }
            }
            self.state = state;
            self.choose(self.mistake_from(0).unwrap_or(0));
        }
    }
}
