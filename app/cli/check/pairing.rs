//! Reads the positions to check, and pairs each with its answer.

use ihroteka::engine::input::Text;
use ihroteka::engine::marking;
use ihroteka::engine::notation::ReadPosition;
use ihroteka::{Error, msg};

use crate::app::cli::positions::Positions;

/// The most positions that are checked at once, and the most cells in all of them.
const MAX_POSITIONS: usize = 100_000;
const MAX_CELLS: usize = 1 << 27;

/// A starting position, or why it could not be read.
pub type Start = Result<ReadPosition, Error>;

/// The positions of the file. It is an error if the one that is wanted cannot be read.
pub fn read_starts(positions: Positions, number: Option<u64>) -> Result<Vec<Start>, Error> {
    let (mut starts, mut cells) = (Vec::new(), 0);
    for start in positions {
        cells += start.as_ref().map_or(0, |start| start.cells);
        if starts.len() < MAX_POSITIONS && cells <= MAX_CELLS {
            starts.push(start);
            continue;
        }
        // Past the limit, only the wanted position is kept.
        let too_many = Error::from(msg!("cli-check-too-many", most = MAX_POSITIONS));
        match number.ok_or(too_many.clone())?.checked_sub(starts.len() as u64 + 1) {
            None => break,
            Some(0) => starts.push(start),
            Some(_) => starts.push(Err(too_many)),
        }
    }
    let first = starts.iter().position(Result::is_ok).unwrap_or(0) as u64 + 1;
    match starts.get(number.unwrap_or(first) as usize - 1) {
        Some(Err(error)) => Err(error.clone()),
        Some(Ok(_)) => Ok(starts),
        None => {
            Err(msg!("cli-too-few-positions", number = number.unwrap_or(1), count = starts.len())
                .into())
        }
    }
}

/// Each position that is to be checked, with its answer.
pub fn pair_up<'a>(
    starts: &'a [Start],
    text: Text<'a>,
    number: Option<u64>,
) -> Result<Vec<(&'a Start, Text<'a>)>, Error> {
    let positions: Vec<_> =
        starts.iter().map(|it| it.as_ref().ok().map(|it| &it.position)).collect();
    match (starts, number) {
        ([only], _) => Ok(vec![(only, text)]),
        (_, Some(number)) => {
            let (index, parts) =
                (number as usize - 1, marking::split_plainly_parted(text, &positions));
            Ok(vec![(&starts[index], parts.map_or(text, |parts| parts[index]))])
        }
        (_, None) => match marking::split_answers(text, &positions) {
            Some(answers) => Ok(starts.iter().zip(answers).collect()),
            None => Err(starts
                .iter()
                .find_map(|start| start.as_ref().err().cloned())
                .unwrap_or_else(|| msg!("cli-check-unpaired", count = starts.len()).into())),
        },
    }
}
