//! The class `Position`.

use std::sync::Arc;

use ihroteka::app::Machine;
use ihroteka::engine::effects::Effects;
use ihroteka::engine::input::{Comments, Layout, Ordinal, Text, unify_line_ends};
use ihroteka::engine::play::MAX_TICKS;
use ihroteka::{Effort, Error, ErrorKind, Seat, Status, Variant, msg};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pythonize::pythonize;

use crate::errors::{bad_argument, exception, move_exception, number_in};
use crate::input::{FormatNames, Input, formats, move_text, position_formats, solution_formats};
use crate::language::say;
use crate::results::{self, Object};
use crate::settings::{Keywords, as_keywords};
use crate::solving::{self, Problem};
use crate::{background, pictures};

/// The longest row of cells whose moves are listed, since each pair of its cells may be a move.
const MAX_ROW: usize = 2000;

/// One moment of a game, with no history and no opponent. `str()` gives it as a file would
/// have it, with a hidden word or foxes too.
#[pyclass(module = "ihroteka")]
#[derive(Clone)]
pub struct Position {
    variant: Variant,
    inner: ihroteka::Position,
}

impl Position {
    pub fn new(variant: Variant, inner: ihroteka::Position) -> Self {
        Self { variant, inner }
    }

    pub fn variant(&self) -> &Variant {
        &self.variant
    }

    fn seat_or_mover(&self, seat: Option<i64>) -> PyResult<Seat> {
        match seat {
            None => Ok(self.inner.to_move()),
            Some(seat @ (0 | 1)) => Ok(Seat::BOTH[seat as usize]),
            Some(_) => Err(bad_argument("seat", msg!("python-no-seat"))),
        }
    }
}

#[pymethods]
impl Position {
    /// The game's id.
    #[getter]
    fn game(&self) -> &'static str {
        self.variant.entry().id()
    }

    /// The settings that differ from the classic game, as keyword arguments.
    #[getter]
    fn settings<'py>(&self, py: Python<'py>) -> PyResult<Keywords<'py>> {
        as_keywords(py, &self.variant)
    }

    /// In a game for two, "won" means that seat 0 has won.
    #[getter]
    fn status<'py>(&self, py: Python<'py>) -> Object<'py> {
        Ok(pythonize(py, &self.inner.status())?)
    }

    #[getter]
    fn is_over(&self) -> bool {
        self.inner.status() != Status::Playing
    }

    /// The seat whose turn it is: 0 or 1.
    #[getter]
    fn to_move(&self) -> u8 {
        self.inner.to_move() as u8
    }

    /// A seat's score, if the game keeps one. The seat is by default the one to move.
    #[pyo3(signature = (seat=None))]
    fn score(&self, seat: Option<i64>) -> PyResult<Option<i64>> {
        Ok(self.inner.score(self.seat_or_mover(seat)?))
    }

    /// The position as a seat may see it, by default the one to move, in a notation.
    #[pyo3(signature = (format=None, *, seat=None))]
    fn text(&self, format: Option<FormatNames>, seat: Option<i64>) -> PyResult<String> {
        let seen = self.inner.seen_by(self.seat_or_mover(seat)?);
        let formats = position_formats(&self.variant, format.as_ref())?;
        self.variant.write_position(seen, formats, Ordinal::ONLY).map_err(exception)
    }

    fn legal_moves(&self) -> PyResult<Vec<String>> {
        let form = self.variant.form();
        let may_be_long = form.layout == Layout::Line && form.longest_side > MAX_ROW;
        if may_be_long && self.inner.to_string().len() > MAX_ROW {
            let cause = msg!("python-too-many-moves", most = MAX_ROW);
            return Err(exception(Error::new(ErrorKind::Limit, cause)));
        }
        Ok(self.inner.legal_moves())
    }

    /// Makes a move, or changes nothing and raises `IllegalMoveError`.
    #[pyo3(signature = (step, /))]
    fn play(&mut self, step: &Bound<PyAny>) -> PyResult<()> {
        self.inner.play(&move_text(step)?).map_err(move_exception)
    }

    /// Lets time pass in a real-time game, at 60 ticks a second.
    #[pyo3(signature = (ticks=1))]
    fn tick(&mut self, ticks: i128) -> PyResult<()> {
        self.inner.tick(number_in("ticks", ticks, 0, MAX_TICKS)?, &mut Effects::ignored());
        Ok(())
    }

    /// Advice for the seat to move, from what it may see.
    fn hint<'py>(&self, py: Python<'py>) -> Object<'py> {
        results::hint(py, &py.detach(|| self.inner.hint(&Effort::quick())))
    }

    /// Solves it on all cores. The arguments are those of `solve_all`.
    #[pyo3(signature = (*, time_limit=None, prove=false, threads=None, format=None))]
    fn solve(
        this: PyRef<'_, Self>,
        time_limit: Option<f64>,
        prove: bool,
        threads: Option<i128>,
        format: Option<FormatNames>,
    ) -> Object<'_> {
        let alone = [this.clone()].into_pyobject(this.py())?;
        Ok(solve_all(&alone, time_limit, prove, threads, format)?.remove(0))
    }

    /// Marks an answer: moves in any notation, a completed square, or "No solution".
    #[pyo3(signature = (answer, *, format=None))]
    fn mark<'py>(&self, answer: &Bound<'py, PyAny>, format: Option<FormatNames>) -> Object<'py> {
        let (start, formats) = (self.clone(), formats(&self.variant, format.as_ref())?);
        let written = Input::of_answer(answer)?.text;
        let mark = background::run(answer.py(), move |cancel, _| {
            let (machine, written) = (Machine::all_cores(), unify_line_ends(&written));
            let effort = Effort::thorough().cancelled_by(cancel.clone()).with_host(&machine);
            let text = Text::new(&written, Comments::Slashes);
            start.variant.mark_in(&start.inner, text, formats, &effort)
        })?;
        results::mark(answer.py(), &mark)
    }

    fn copy(&self) -> Self {
        self.clone()
    }

    fn __copy__(&self) -> Self {
        self.clone()
    }

    #[pyo3(signature = (_memo, /))]
    fn __deepcopy__(&self, _memo: &Bound<PyAny>) -> Self {
        self.clone()
    }

    fn __eq__(&self, other: &Self) -> bool {
        let parts = |Self { variant, inner }: &Self| {
            (variant.entry().id(), inner.to_string(), inner.to_move(), inner.status(), inner.goal())
        };
        parts(self) == parts(other)
    }

    /// A pickle holds the position's text, so it is refused where that text leaves something out.
    fn __reduce__<'py>(&self, py: Python<'py>) -> Object<'py> {
        let (text, capabilities) = (self.inner.to_string(), self.variant.capabilities());
        let is_same = |read: ihroteka::Position| {
            let read = Self::new(self.variant.clone(), read);
            read.__eq__(self) && read.legal_moves().ok() == self.legal_moves().ok()
        };
        let has_past = capabilities.real_time() || capabilities.rounds.is_some();
        if has_past || !self.variant.read(&text).is_ok_and(is_same) {
            return Err(PyTypeError::new_err(say(&msg!("python-cannot-pickle"))));
        }
        let restore = py.import("ihroteka._native")?.getattr("restore")?;
        Ok((restore, (self.game(), text, self.settings(py)?)).into_pyobject(py)?.into_any())
    }

    pub fn __str__(&self) -> String {
        self.inner.to_string()
    }

    fn __repr__(&self) -> String {
        format!("<Position of {}: {:?}>", self.game(), self.inner.seen_by(self.inner.to_move()))
    }

    fn _repr_svg_(&self) -> Option<String> {
        pictures::draw(&self.inner, Seat::First, &[])
    }

    /// Shows `moves` being played.
    fn _animate(&self, moves: Vec<String>) -> Option<String> {
        pictures::draw(&self.inner, Seat::First, &moves)
    }

    fn _all_moves(&self) -> Vec<String> {
        self.variant.all_moves()
    }

    fn _observe(&self, seat: i64) -> PyResult<Option<Vec<u32>>> {
        Ok(self.variant.observe(&self.inner, self.seat_or_mover(Some(seat))?))
    }

    fn _observation_limits(&self) -> Option<Vec<u32>> {
        self.variant.observation_limits()
    }

    fn _hides_last_move(&self) -> bool {
        self.inner.hides_last_move()
    }
}

/// Solves positions on all cores, or on `threads`, and gives their solutions in the same order.
///
/// `time_limit` gives each position so many seconds, and `prove` searches until a solution is
/// proven shortest. `format` names the notation of the moves.
#[pyfunction]
#[pyo3(signature = (positions, *, time_limit=None, prove=false, threads=None, format=None))]
pub fn solve_all<'py>(
    positions: &Bound<'py, PyAny>,
    time_limit: Option<f64>,
    prove: bool,
    threads: Option<i128>,
    format: Option<FormatNames>,
) -> PyResult<Vec<Bound<'py, PyAny>>> {
    let (py, limits) = (positions.py(), solving::limits(prove, time_limit)?);
    let problem = |item: Object| {
        let Position { variant, inner } = item?.cast::<Position>()?.try_borrow()?.clone();
        Ok(Problem {
            formats: solution_formats(&variant, format.as_ref())?,
            variant,
            position: inner,
        })
    };
    let problems: Arc<[_]> = positions.try_iter()?.map(problem).collect::<PyResult<_>>()?;
    let solved = solving::solve(py, problems.clone(), limits, solving::machine(threads)?)?;
    let solution = |(problem, fields): (&Problem, _)| {
        let fields = results::fields(py, &fields)?;
        fields
            .set_item("start", Position::new(problem.variant.clone(), problem.position.clone()))?;
        results::instance("Solution", &fields)
    };
    problems.iter().zip(solved).map(solution).collect()
}
