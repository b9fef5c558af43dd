use proptest::array::{uniform3, uniform21};
use proptest::proptest;
use proptest::sample::select;

use super::{HandShape, Joint, Skeleton};

/// Degrees of bend at a finger's three joints, from the knuckle out.
type Bends = [f32; 3];

const STRAIGHT: Bends = [0.0, 0.0, 0.0];
const RELAXED: Bends = [20.0, 20.0, 10.0];
const BENT_BACK: Bends = [-20.0, 0.0, 0.0];
const HALF_BENT: Bends = [35.0, 45.0, 20.0];
const SQUARE: Bends = [90.0, 0.0, 0.0];
const LOOSE: Bends = [45.0, 80.0, 40.0];
const CLENCHED: Bends = [85.0, 100.0, 60.0];

/// A hand in millimetres with its palm in the plane z = 0, and fingers `spread` degrees apart.
fn hand(fingers: [Bends; 4], spread: f32) -> Skeleton {
    const KNUCKLES: [(f32, f32); 4] = [(-22.0, 88.0), (0.0, 90.0), (19.0, 84.0), (36.0, 75.0)];
    const LENGTHS: [f32; 4] = [88.0, 98.0, 92.0, 72.0];
    const SHARES: [f32; 3] = [0.47, 0.29, 0.24];
    let mut joints = vec![[0.0; 3]];
    joints.extend([1.0, 2.0, 3.0, 4.0].map(|step| [-17.0 * step, 20.0 * step, 5.0 * step]));
    for (finger, bends) in fingers.into_iter().enumerate() {
        let (aside, ahead) = ((finger as f32 - 1.5) * spread).to_radians().sin_cos();
        let (mut at, mut bent) = ([KNUCKLES[finger].0, KNUCKLES[finger].1, 0.0], 0.0_f32);
        joints.push(at);
        for (bend, share) in bends.into_iter().zip(SHARES) {
            bent += bend;
            let (down, along) = bent.to_radians().sin_cos();
            let way = [along * aside, along * ahead, down];
            at = [0, 1, 2].map(|axis| at[axis] + way[axis] * share * LENGTHS[finger]);
            joints.push(at);
        }
    }
    joints.try_into().unwrap()
}

fn turned(mut joint: Joint, axis: usize, degrees: f32) -> Joint {
    let (sine, cosine) = degrees.to_radians().sin_cos();
    let (one, other) = ((axis + 1) % 3, (axis + 2) % 3);
    (joint[one], joint[other]) =
        (joint[one] * cosine - joint[other] * sine, joint[one] * sine + joint[other] * cosine);
    joint
}

/// Checks the reading of either hand at many turns, sizes and places, with every joint misplaced
/// by up to 2 mm along each axis.
fn reads_as(fingers: [Bends; 4], expected: Option<HandShape>) {
    let poses = (
        select(&[1.0_f32, -1.0]),
        uniform3(0.0_f32..360.0),
        -3.0_f32..2.0,
        uniform3(-500.0_f32..500.0),
        0.0_f32..15.0,
        uniform21(uniform3(-2.0_f32..2.0)),
    );
    proptest!(crate::testing::cases(200), |((side, turns, exponent, place, spread, errors) in poses)| {
        let exact = hand(fingers, spread);
        let skeleton = std::array::from_fn(|index| {
            let ([x, y, z], [dx, dy, dz]) = (exact[index], errors[index]);
            let joint = [x * side + dx, y + dy, z + dz];
            let joint = (0..3).fold(joint, |joint, axis| turned(joint, axis, turns[axis]));
            [0, 1, 2].map(|axis| (joint[axis] + place[axis]) * 10.0_f32.powf(exponent))
        });
        assert_eq!(HandShape::of(&skeleton), expected, "{fingers:?}");
    });
}

#[test]
fn the_three_shapes_are_read_at_any_turn_side_and_size() {
    for out in [STRAIGHT, RELAXED, BENT_BACK] {
        reads_as([out; 4], Some(HandShape::Flat));
        for folded in [LOOSE, CLENCHED] {
            reads_as([folded; 4], Some(HandShape::Fist));
            reads_as([out, out, folded, folded], Some(HandShape::TwoFingers));
        }
    }
}

#[test]
fn every_other_choice_of_fingers_is_not_sure() {
    for out in (0..16).filter(|out| ![0b0000, 0b0011, 0b1111].contains(out)) {
        reads_as([0, 1, 2, 3].map(|it| if out >> it & 1 == 1 { STRAIGHT } else { CLENCHED }), None);
    }
}

#[test]
fn one_half_bent_finger_is_not_sure() {
    for shape in [[STRAIGHT; 4], [CLENCHED; 4], [STRAIGHT, STRAIGHT, CLENCHED, CLENCHED]] {
        for finger in 0..4 {
            for unclear in [HALF_BENT, SQUARE] {
                let mut fingers = shape;
                fingers[finger] = unclear;
                reads_as(fingers, None);
            }
        }
    }
}

#[test]
fn the_thumb_makes_no_difference() {
    let mut skeleton = hand([CLENCHED; 4], 0.0);
    skeleton[3..5].copy_from_slice(&[[-15.0, 65.0, 35.0], [10.0, 70.0, 40.0]]);
    assert_eq!(HandShape::of(&skeleton), Some(HandShape::Fist));
}

#[test]
fn joints_that_are_no_hand_are_not_sure() {
    for number in [0.0, f32::NAN, f32::INFINITY, f32::MAX] {
        assert_eq!(HandShape::of(&[[number; 3]; 21]), None);
    }
    let mut skeleton = hand([STRAIGHT; 4], 0.0);
    skeleton[8] = skeleton[6];
    assert_eq!(HandShape::of(&skeleton), None);
}
