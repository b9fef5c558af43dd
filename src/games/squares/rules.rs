use std::fmt;

use super::deals::{self, Givens};
use super::plan::{EMPTY, Kind, Plan};
use super::{hints, latin, notation, view};
use crate::engine::view_prelude::*;

pub struct FillIn {
    /// Of a deal. A position that is read has its own size.
    plan: Plan,
    givens: Givens,
}

/// Writes a value in a cell, or empties it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fill {
    cell: CellName,
    value: u8,
    /// For its spelling.
    plan: Plan,
}

impl Fill {
    pub fn new(plan: Plan, cell: usize, value: u8) -> Self {
        Self { cell: CellName::of(cell, plan.side), value, plan }
    }
}

impl fmt::Display for Fill {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}={}", self.cell, self.plan.spell(self.value))
    }
}

#[derive(Clone, Debug)]
pub struct Sheet {
    pub plan: Plan,
    /// By rows. They may break the rules: conflicts are shown, not refused.
    pub values: Vec<u8>,
    /// The cells that the player has filled, the latest last. Other filled cells are given.
    pub entered: Vec<usize>,
}

impl Sheet {
    pub fn new(plan: Plan, values: Vec<u8>) -> Self {
        Self { plan, values, entered: Vec::new() }
    }

    pub fn is_given(&self, cell: usize) -> bool {
        self.values[cell] != EMPTY && !self.entered.contains(&cell)
    }

    pub fn givens(&self) -> Vec<u8> {
        let mut values = self.values.clone();
        self.entered.iter().for_each(|cell| values[*cell] = EMPTY);
        values
    }
}

fn out_of_range(plan: Plan) -> Message {
    msg!("squares-out-of-range", least = plan.spell(1), most = plan.spell(plan.largest()))
}

impl FillIn {
    pub fn new(kind: Kind, side: u32, settings: &Settings) -> Self {
        let givens = settings.pick("givens", [Givens::None, Givens::Many, Givens::Few]);
        Self { plan: Plan { kind, side: side as usize }, givens }
    }

    fn sides(&self) -> (usize, usize) {
        match self.plan.kind {
            Kind::Latin => (2, latin::LARGEST),
            Kind::ThreeNumbers { .. } => (3, 3),
            Kind::Magic => (3, 4),
        }
    }

    fn read_value(&self, text: &str) -> Option<u8> {
        match (text.as_bytes(), self.plan.kind) {
            (b"." | b"_", _) => Some(EMPTY),
            ([letter @ b'a'..=b'z'], Kind::Latin) => Some(letter - b'a' + 1),
            (_, Kind::Latin) => None,
            _ => text.parse().ok(),
        }
    }
}

impl Game for FillIn {
    type State = Sheet;
    type Move = Fill;
    type Event = Effect; // TRANSITIONAL

    fn deal(&self, rng: &mut Rng) -> Sheet {
        Sheet::new(self.plan, deals::deal(self.plan, self.givens, rng))
    }

    fn legal_moves(&self, sheet: &Sheet) -> Vec<Fill> {
        let plan = sheet.plan;
        let changes = |cell| {
            let others = (EMPTY..=plan.largest()).filter(move |value| *value != sheet.values[cell]);
            others.map(move |value| Fill::new(plan, cell, value))
        };
        (0..plan.cells()).filter(|cell| !sheet.is_given(*cell)).flat_map(changes).collect()
    }

    fn apply(&self, sheet: &mut Sheet, fill: &Fill, events: &mut Events) -> Result<(), Message> {
        let (plan, value) = (sheet.plan, fill.value);
        let cell = fill.cell.index(plan.side, plan.side)?;
        let about = |id| msg!(id, cell = plan.name_of(cell), value = plan.spell(value));
        match value {
            _ if sheet.is_given(cell) => return Err(about("squares-is-given")),
            _ if value > plan.largest() => return Err(out_of_range(plan)),
            EMPTY if sheet.values[cell] == EMPTY => return Err(about("squares-already-empty")),
            _ if sheet.values[cell] == value => return Err(about("squares-already-there")),
            _ => sheet.values[cell] = value,
        }
        sheet.entered.retain(|other| *other != cell);
        if value == EMPTY {
            events.cue(Cue::Take);
            events.remark(about("squares-emptied"));
            return Ok(());
        }
        sheet.entered.push(cell);
        events.remark(about("squares-filled"));
        let completes = |track| {
            plan.along(track).any(|it| it == cell) && plan.tally(&sheet.values, track).1 == 0
        };
        if let Some(conflict) = view::conflict_at(sheet, cell) {
            events.cue(Cue::Bad);
            events.remark(conflict);
        } else {
            events.cue(if plan.tracks().any(completes) { Cue::Good } else { Cue::Place });
        }
        Ok(())
    }

    fn status(&self, sheet: &Sheet) -> Status {
        if sheet.plan.is_solved(&sheet.values) {
            Status::Won
        } else if sheet.entered.is_empty() && !sheet.values.contains(&EMPTY) {
            // Every cell is given, so nothing can be mended.
            Status::Lost
        } else {
            Status::Playing
        }
    }

    fn solver(&self) -> Option<&dyn Solver<Self>> {
        Some(self)
    }
}

impl TextFormat for FillIn {
    fn form(&self) -> Form {
        match self.plan.kind {
            Kind::Latin => Form::letter_square("abcdefghi._", latin::LARGEST),
            _ => Form::number_square(self.sides().1),
        }
    }

    fn notations(&self) -> Notations<Self, Sheet, Fill> {
        match self.plan.kind {
            Kind::Latin => notation::LATIN,
            Kind::ThreeNumbers { .. } => notation::THREE_NUMBERS,
            Kind::Magic => notation::MAGIC,
        }
    }

    fn read_position(&self, block: Block) -> Result<Sheet, Error> {
        let (plan, (least, _)) = (Plan { side: block.width(), ..self.plan }, self.sides());
        if plan.side < least {
            return Err(block.error(msg!("squares-too-small", least = least)));
        }
        let values: Vec<u8> = if plan.kind == Kind::Latin {
            block.letters().iter().map(|letter| letter.saturating_sub(b'a' - 1)).collect()
        } else {
            block
                .numbers()
                .iter()
                .map(|number| number.map_or(EMPTY, |it| it.min(255) as u8))
                .collect()
        };
        match values.iter().position(|value| *value > plan.largest()) {
            Some(cell) => Err(block.error_at(cell, out_of_range(plan))),
            None => Ok(Sheet::new(plan, values)),
        }
    }

    fn write_position(&self, sheet: &Sheet) -> String {
        let plan = sheet.plan;
        let (width, gap) = if plan.largest() > 9 { (2, " ") } else { (1, "") };
        let cells: Vec<_> =
            sheet.values.iter().map(|value| format!("{:>width$}", plan.spell(*value))).collect();
        cells.chunks(plan.side).map(|row| row.join(gap)).collect::<Vec<_>>().join("\n")
    }

    fn read_move(&self, text: &str) -> Result<Fill, Message> {
        let wrong = || msg!("squares-not-a-move", text = excerpt(text), value = self.plan.spell(3));
        let (cell, value) = text.split_once('=').ok_or_else(wrong)?;
        let value = self.read_value(value.trim()).ok_or_else(wrong)?;
        Ok(Fill { cell: CellName::read(cell)?, value, plan: self.plan })
    }
}

impl Advisor for FillIn {
    fn hint(&self, sheet: &Sheet, effort: &Effort) -> Hint<Fill> {
        hints::hint(sheet, effort)
    }
}

impl Presenter for FillIn {
    fn scene(&self, sheet: &Sheet, view: &View) -> Scene {
        view::scene(sheet, view)
    }

    fn solution_scene(&self, sheet: &Sheet, path: &[Fill], view: &View) -> Option<Scene> {
        let mut completed = sheet.clone();
        for fill in path {
            self.apply(&mut completed, fill, &mut Vec::new()).ok()?;
        }
        Some(view::scene(&completed, view))
    }

    fn present(&self, event: Effect, _state: &Self::State, effects: &mut Effects) {
        event.show(effects);
    }
}
