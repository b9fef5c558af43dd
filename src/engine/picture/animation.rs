//! Pictures that follow one another in a single SVG, which plays with no script.

use std::collections::BTreeMap;

use super::markup::{N, put};
use super::{Node, Picture};
use crate::engine::scene::{Area, Motion};

/// The seconds that a step takes, and the share of them in which its pieces move.
const STEP_SECONDS: f32 = 0.5;
const MOVING_SHARE: f32 = 0.7;
/// How many steps the last frame lasts before it all begins again.
const FINAL_REST: usize = 4;

/// When each frame begins.
#[derive(Clone, Copy)]
struct Timeline {
    frames: usize,
}

impl Timeline {
    fn steps(self) -> f32 {
        (self.frames + FINAL_REST) as f32
    }

    /// An element that gives its parent's attribute each value at its step.
    fn animate(self, element: &str, keys: &[(f32, String)]) -> String {
        let times: Vec<_> = keys.iter().map(|it| format!("{:.5}", it.0 / self.steps())).collect();
        let values: Vec<_> = keys.iter().map(|it| &*it.1).collect();
        format!(
            r#"<{element} dur="{}s" repeatCount="indefinite" keyTimes="{}" values="{}"/>"#,
            N(self.steps() * STEP_SECONDS),
            times.join(";"),
            values.join(";")
        )
    }

    /// Each distinct piece of SVG once, shown in the frames that have it.
    fn alternate(self, frames: &[&str]) -> String {
        let mut distinct: Vec<_> = frames.iter().copied().filter(|it| !it.is_empty()).collect();
        distinct.sort_unstable();
        distinct.dedup();
        let show = |svg: &str| {
            let display = |frame| if frame == svg { "inline" } else { "none" };
            let mut keys: Vec<_> = frames.iter().map(|it| display(*it)).enumerate().collect();
            keys.dedup_by_key(|key| key.1);
            if keys.len() == 1 {
                return svg.to_owned();
            }
            let keys: Vec<_> = keys.iter().map(|(at, it)| (*at as f32, (*it).into())).collect();
            let switch =
                self.animate(r#"animate attributeName="display" calcMode="discrete""#, &keys);
            format!(r#"<g display="{}">{switch}{svg}</g>"#, keys[0].1)
        };
        distinct.into_iter().map(show).collect()
    }

    /// Empty elements, taken one by one so that those that never change are written once.
    fn elements(self, frames: &[&str]) -> String {
        let mut frames: Vec<_> = frames.iter().map(|svg| svg.split_inclusive("/>")).collect();
        let next = || {
            let elements: Vec<_> = frames.iter_mut().map(|it| it.next().unwrap_or("")).collect();
            elements.iter().any(|it| !it.is_empty()).then(|| self.alternate(&elements))
        };
        std::iter::from_fn(next).collect()
    }

    /// The nodes of every frame as one layer. Those that share a key are one thing that moves.
    fn layer(self, frames: &[&[Node]]) -> String {
        let (mut order, mut tracks) = (Vec::new(), BTreeMap::new());
        for (at, nodes) in frames.iter().enumerate() {
            for node in *nodes {
                let track = tracks.entry(node.key).or_insert_with(|| {
                    order.push(node);
                    vec![None; self.frames]
                });
                track[at] = Some(node);
            }
        }
        order.into_iter().map(|first| self.track(first, &tracks[&first.key])).collect()
    }

    fn track(self, first: &Node, frames: &[Option<&Node>]) -> String {
        let pair = |(x, y)| format!("{} {}", N(x), N(y));
        let (mut last, mut keys) = (first, vec![(0.0, pair(centre(first.area)))]);
        for (at, node) in frames.iter().enumerate() {
            let Some(node) = node.filter(|node| node.area != last.area) else { continue };
            let stops = route(last.area, node);
            let leg = MOVING_SHARE / (stops.len() - 1) as f32;
            let time = |stop: usize| at as f32 + stop as f32 * leg;
            keys.extend(stops.into_iter().enumerate().map(|(stop, it)| (time(stop), pair(it))));
            last = node;
        }
        let mut svg = format!(r#"<g transform="translate({})">"#, keys[0].1);
        if keys.len() > 1 {
            keys.push((self.steps(), pair(centre(last.area))));
            svg += &self
                .animate(r#"animateTransform attributeName="transform" type="translate""#, &keys);
        }
        let looks: Vec<_> = frames.iter().map(|node| node.map_or("", |it| &*it.svg)).collect();
        put!(svg, "{}</g>", self.alternate(&looks));
        svg
    }
}

fn centre(area: Area) -> (f32, f32) {
    (area.centre().x, area.centre().y)
}

/// The points that a node passes on its way from `start`, both ends included.
fn route(start: Area, node: &Node) -> Vec<(f32, f32)> {
    let (from, to, height) = (centre(start), centre(node.area), node.area.height);
    match node.motion {
        Motion::Slide | Motion::Instant => vec![from, to],
        Motion::Hop => vec![from, (from.0.midpoint(to.0), from.1.min(to.1) - height / 2.0), to],
        Motion::Lift => vec![from, (from.0, height / 2.0), (to.0, height / 2.0), to],
    }
}

impl Picture {
    /// SVG that shows each of these pieces of SVG in turn, in step with [`Self::animated`].
    pub fn in_turn(frames: &[String]) -> String {
        let timeline = Timeline { frames: frames.len() };
        timeline.alternate(&frames.iter().map(String::as_str).collect::<Vec<_>>())
    }

    /// One picture that shows these in turn, for ever. A viewer that cannot animate shows the
    /// first, and all must have its size.
    pub fn animated(frames: &[Self]) -> Self {
        let timeline = Timeline { frames: frames.len() };
        let all = |part: fn(&Self) -> &str| frames.iter().map(part).collect::<Vec<_>>();
        let nodes = |part: fn(&Self) -> &[Node]| {
            timeline.layer(&frames.iter().map(part).collect::<Vec<_>>())
        };
        Self {
            ground: timeline.alternate(&all(|it| &it.ground)),
            floor: timeline.alternate(&all(|it| &it.floor)) + &nodes(|it| &it.cells),
            lines: timeline.elements(&all(|it| &it.lines)) + &nodes(|it| &it.pieces),
            cells: Vec::new(),
            pieces: Vec::new(),
            ..frames.first().cloned().unwrap_or_default()
        }
    }
}
