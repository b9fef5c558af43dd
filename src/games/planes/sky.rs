//! What flies, and what hits what. Distances are hundredths of the stage's units.

pub const WIDTH: i32 = 5400;
pub const LANES: i32 = 5;
/// Where a rocket's tip starts, and how far it climbs in a tick.
pub const LAUNCH_Y: i32 = 3100;
pub const ROCKET_SPEED: i32 = 55;
/// A rocket that only grazes a plane still counts.
const HIT_MARGIN: i32 = 50;
const HALF_HEIGHT: i32 = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Biplane,
    Jet,
    Airship,
    /// A friend, to be let through.
    Balloon,
}

impl Kind {
    pub const ALL: [Self; 4] = [Self::Biplane, Self::Jet, Self::Airship, Self::Balloon];
    pub const NAMES: [&str; 4] = ["biplane", "jet", "airship", "balloon"];

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    pub fn half_width(self) -> i32 {
        [450, 450, 650, 250][self as usize]
    }

    /// The hits that bring it down.
    pub fn armour(self) -> i32 {
        if self == Self::Airship { 3 } else { 1 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plane {
    pub id: u32,
    pub kind: Kind,
    pub x: i32,
    /// 0 is the highest.
    pub lane: i32,
    /// Distance per tick, positive to the right. Never 0.
    pub speed: i32,
    pub armour: i32,
}

impl Plane {
    pub fn y(&self) -> i32 {
        350 + 500 * self.lane
    }

    /// Ticks that a rocket takes to reach its height.
    pub fn rocket_time(&self) -> i32 {
        (LAUNCH_Y - self.y() - HALF_HEIGHT) / ROCKET_SPEED + 1
    }

    /// How far it has to go until it is out of sight.
    pub fn distance_left(&self) -> i32 {
        self.kind.half_width() + if self.speed > 0 { WIDTH - self.x } else { self.x }
    }

    fn is_struck_by(&self, rocket: &Rocket) -> bool {
        let margin = if self.kind == Kind::Balloon { 0 } else { HIT_MARGIN };
        (rocket.x - self.x).abs() <= self.kind.half_width() + margin
            && (rocket.y - self.y()).abs() <= HALF_HEIGHT
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rocket {
    pub id: u32,
    pub x: i32,
    pub y: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FlightEvent {
    /// The plane has the armour that is left after the hit.
    Hit(Plane),
    Miss,
    Escape(Plane),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sky {
    pub planes: Vec<Plane>,
    pub rockets: Vec<Rocket>,
}

impl Sky {
    /// One tick of flight.
    pub fn advance(&mut self) -> Vec<FlightEvent> {
        let mut events = Vec::new();
        for plane in &mut self.planes {
            plane.x += plane.speed;
        }
        self.rockets.retain_mut(|rocket| {
            rocket.y -= ROCKET_SPEED;
            let struck = self.planes.iter_mut().find(|it| it.armour > 0 && it.is_struck_by(rocket));
            let event = match struck {
                Some(plane) => {
                    plane.armour -= 1;
                    FlightEvent::Hit(*plane)
                }
                None if rocket.y < 0 => FlightEvent::Miss,
                None => return true,
            };
            events.push(event);
            false
        });
        self.planes.retain(|plane| {
            let gone = plane.distance_left() < 0;
            if gone && plane.armour > 0 && plane.kind != Kind::Balloon {
                events.push(FlightEvent::Escape(*plane));
            }
            !gone && plane.armour > 0
        });
        events
    }
}
