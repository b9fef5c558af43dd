//! A game's results, added up for each choice of settings.

use ihroteka::engine::coach::Summary;
use ihroteka::engine::scene::{Ink, Key};
use ihroteka::{Entry, msg, say};

use super::page::{KeyButton, Page};
use super::result_list::ResultList;
use super::screen::{Navigation, Screen};
use crate::app::tui::context::Context;
use crate::app::tui::event::{Event, Keystroke};
use crate::app::tui::paint::{Canvas, Rect};

const WIDTH: i32 = 76;
const FIGURES_WIDTH: i32 = 34;
/// A heading, the most figures that a game has, and a gap.
const CARD_ROWS: i32 = 10;

pub struct Statistics {
    entry: &'static Entry,
    summaries: Vec<Summary>,
    first: usize,
}

impl Statistics {
    pub fn new(entry: &'static Entry, context: &mut Context) -> Self {
        Self { entry, summaries: context.storage.read_result_log().summaries(entry.id()), first: 0 }
    }

    fn draw_card(&self, canvas: &mut Canvas, card: Rect, summary: &Summary, context: &Context) {
        let heading = summary.heading(self.entry, &context.translator);
        canvas.write_in(card, &heading, canvas.pen(Ink::Accent).bold());
        let figures = Rect { width: FIGURES_WIDTH, ..card.below(1) };
        for (row, figure) in (0..).zip(summary.figures(&context.translator)) {
            canvas.figure(figures.row(row), &figure.label, &figure.value);
        }
        let values = &summary.trend.values;
        let Some(highest) = values.iter().copied().max().filter(|_| values.len() > 1) else {
            return;
        };
        let trend = Rect::new(figures.right() + 2, figures.y, card.width - FIGURES_WIDTH - 2, 5);
        canvas.figure(trend, &context.say(&summary.trend_title()), &format!("≤ {highest}"));
        let bars = trend.below(1).pixels();
        for (index, value) in (0..).zip(values) {
            let height = 1
                + (*value.max(&0) as f64 / highest.max(1) as f64 * f64::from(bars.height - 1))
                    .round() as i32;
            canvas.fill(
                Rect::new(bars.x + 2 * index, bars.bottom() - height, 1, height),
                canvas.ink(Ink::Accent),
            );
        }
    }
}

impl Screen for Statistics {
    fn draw(&mut self, page: &mut Page, context: &Context) {
        page.header(
            &format!("{} · {}", context.say(&self.entry.name()), say!(context, "coach-statistics")),
            &[],
        );
        let room = page.body().centred(WIDTH, page.body().height - 2);
        let shown = (room.height / CARD_ROWS).max(1) as usize;
        self.first = self.first.min(self.summaries.len().saturating_sub(shown));
        for (place, summary) in (0..).zip(self.summaries.iter().skip(self.first).take(shown)) {
            self.draw_card(&mut page.canvas, room.below(place * CARD_ROWS), summary, context);
        }
        if self.summaries.is_empty() {
            page.canvas.write_centred(
                room.row(room.height / 2),
                &say!(context, "coach-no-results"),
                page.canvas.muted(),
            );
        }
        let mut buttons = vec![KeyButton::new(Keystroke::Escape, &msg!("tui-back"), context)];
        if !self.summaries.is_empty() {
            buttons.push(KeyButton::new(
                Keystroke::letter('r'),
                &msg!("coach-results-to-delete"),
                context,
            ));
        }
        if self.first + shown < self.summaries.len() {
            buttons
                .push(KeyButton::new(Keystroke::PageDown, &msg!("tui-read-on"), context).primary());
        }
        page.footer(&buttons);
    }

    fn handle(&mut self, event: &Event, context: &mut Context) -> Navigation {
        self.first = match (event, event.stroke()) {
            (Event::Wheel(turns), _) => self.first.saturating_add_signed(*turns as isize),
            (_, Some(Keystroke::PageDown | Keystroke::Key(Key::Down | Key::Space))) => {
                self.first + 1
            }
            (_, Some(Keystroke::PageUp | Keystroke::Key(Key::Up))) => self.first.saturating_sub(1),
            (_, Some(Keystroke::Escape | Keystroke::ENTER)) => return Navigation::Back,
            (_, Some(stroke)) if stroke.hotkey() == Some('q') => return Navigation::Quit,
            (_, Some(stroke)) if stroke.hotkey() == Some('r') => {
                return Navigation::push(ResultList::new(self.entry, context));
            }
            _ => self.first,
        };
        Navigation::Stay
    }

    fn on_return(&mut self, context: &mut Context) {
        *self = Self::new(self.entry, context);
    }
}
