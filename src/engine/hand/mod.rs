//! Reads the shape of a hand from the joints that a landmark model found in a picture.
//!
//! Only angles between bones count, so the hand's place, size, turn and side make no difference.

#[cfg(test)]
mod tests;

use serde::Serialize;

/// A point whose three axes have one unit.
pub type Joint = [f32; 3];

/// The wrist, then four joints from base to tip for each digit, from the thumb to the little finger.
pub type Skeleton = [Joint; 21];

const WRIST: usize = 0;
/// The thumb is left out, since people hold it anywhere in each of the shapes.
const KNUCKLES: [usize; 4] = [5, 9, 13, 17];

/// A right angle separates the fingers that point away from the wrist from those that point back at
/// it. Within 20° of that a finger is neither; this is the sine of 20°.
const DOUBT: f32 = 0.342;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum HandShape {
    Fist,
    Flat,
    /// The index and middle fingers.
    TwoFingers,
}

impl HandShape {
    /// `None` means not sure: a finger is half bent, or the fingers make some other sign.
    pub fn of(skeleton: &Skeleton) -> Option<Self> {
        use Finger::{Folded, Out};
        match KNUCKLES.map(|knuckle| Finger::at(skeleton, knuckle)) {
            [Folded, Folded, Folded, Folded] => Some(Self::Fist),
            [Out, Out, Out, Out] => Some(Self::Flat),
            [Out, Out, Folded, Folded] => Some(Self::TwoFingers),
            _ => None,
        }
    }
}

#[derive(Clone, Copy)]
enum Finger {
    Out,
    Folded,
    Unclear,
}

impl Finger {
    /// Compares the finger's outer half with its bone in the palm, which sums the bends between.
    fn at(skeleton: &Skeleton, knuckle: usize) -> Self {
        let palm = bone(skeleton[WRIST], skeleton[knuckle]);
        let outer = bone(skeleton[knuckle + 1], skeleton[knuckle + 3]);
        let cosine = dot(palm, outer) / (dot(palm, palm) * dot(outer, outer)).sqrt();
        match cosine {
            _ if !cosine.is_finite() => Self::Unclear,
            DOUBT.. => Self::Out,
            _ if cosine <= -DOUBT => Self::Folded,
            _ => Self::Unclear,
        }
    }
}

fn bone(from: Joint, to: Joint) -> Joint {
    [0, 1, 2].map(|axis| to[axis] - from[axis])
}

fn dot(one: Joint, other: Joint) -> f32 {
    one.iter().zip(other).map(|(one, other)| one * other).sum()
}
