//! Every number of the rules, with its usual value and its range. An operation's file may change any of them.

use serde::{Deserialize, Serialize};

use super::{Arm, Fatigue, FileErrors, Ground, Quality, Settlement, Supply, Weather};

/// A record of figures, each with its usual value and its range, and of other such records.
macro_rules! figures {
    ($(#[$about:meta])* $record:ident {
        $($(#[$doc:meta])* $name:ident = $usual:literal in $range:expr,)*
        $(; $($(#[$part_doc:meta])* $part:ident: $kind:ty = $part_usual:expr,)+)?
    }) => {
        $(#[$about])*
        #[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(default, deny_unknown_fields)]
        pub struct $record {
            $($(#[$doc])* pub $name: u32,)*
            $($($(#[$part_doc])* pub $part: $kind,)+)?
        }

        impl Default for $record {
            fn default() -> Self {
                Self { $($name: $usual,)* $($($part: $part_usual,)+)? }
            }
        }

        impl $record {
            pub(super) fn check(&self, errors: &mut FileErrors, at: &str) {
                $(errors.range(&format!("{at}.{}", stringify!($name)), self.$name, $range);)*
                $($(self.$part.check(errors, &format!("{at}.{}", stringify!($part)));)+)?
            }
        }
    };
}

/// A row of a table, which a file gives whole.
macro_rules! row {
    ($(#[$about:meta])* $record:ident { $($(#[$doc:meta])* $name:ident in $range:expr,)+ }) => {
        $(#[$about])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(deny_unknown_fields)]
        pub struct $record {
            $($(#[$doc])* pub $name: u32,)+
        }

        impl $record {
            const fn of([$($name),+]: [u32; [$(stringify!($name)),+].len()]) -> Self {
                Self { $($name),+ }
            }

            fn check(&self, errors: &mut FileErrors, at: &str) {
                $(errors.range(&format!("{at}.{}", stringify!($name)), self.$name, $range);)+
            }
        }
    };
}

row! {
    /// Kilometres a day.
    Speeds { road in 1..=500, open in 1..=500, rough in 1..=500, woods in 1..=500, hills in 1..=500, mountains in 1..=500, }
}

row! {
    /// What one kind of weather does.
    Sky {
        /// Percentages of the usual.
        marching in 0..=100,
        driving in 0..=100,
        attacking in 10..=100,
        flying in 0..=100,
        /// The percentage that water adds to the day's sacks.
        thirst in 0..=200,
        /// Added to the count of any brigade that is not at rest.
        wastage in 0..=20,
    }
}

row! { BySize { village in 0..=100_000, town in 0..=100_000, city in 0..=100_000, } }

figures! {
    /// Chapter 3.
    Marching {
        hours = 8 in 1..=24,
        forced_hours = 12 in 1..=24,
        days_running = 6 in 1..=100,
        /// A day's attack counts as so many of those.
        attack_days = 2 in 1..=10,
        tired_pace = 75 in 1..=100,
        exhausted_pace = 50 in 1..=100,
        tired_rest = 2 in 1..=30,
        exhausted_rest = 3 in 1..=30,
        rain = 10 in 0..=100,
        drying = 25 in 1..=100,
        scouting_pace = 50 in 1..=100,
        enemy_ground_pace = 50 in 1..=100,
        /// The attacker's pace on the first day, which it has begun by night.
        surprise = 200 in 100..=500,
        /// Minutes.
        ford = 120 in 0..=10_000,
        boats = 240 in 0..=10_000,
        ferry = 720 in 0..=10_000,
        column = 30 in 0..=1000,
        men_to_bar = 1000 in 1..=100_000,
        mending_days = 2 in 1..=100,
        ;
        foot: Speeds = Speeds::of([24, 12, 8, 8, 6, 4]),
        horse: Speeds = Speeds::of([40, 32, 24, 8, 8, 4]),
        lorries: Speeds = Speeds::of([120, 8, 5, 5, 4, 2]),
        wagons: Speeds = Speeds::of([120, 30, 20, 12, 12, 8]),
    }
}

figures! {
    /// Chapter 4.
    Rations {
        /// Sacks a day for each hundred men.
        foot = 1 in 1..=100,
        horse = 8 in 1..=100,
        days_carried = 5 in 1..=100,
        days_foraged = 10 in 1..=100,
        wagon = 20 in 1..=1000,
        reloading_days = 1 in 0..=10,
        /// Sacks for each gun and tank in a day's fighting.
        shells = 3 in 0..=100,
        magazine = 1500 in 1..=100_000,
        magazine_km = 5 in 1..=100,
        days_to_strip = 10 in 1..=100,
        ;
        forage: BySize = BySize::of([10, 40, 150]),
    }
}

figures! {
    /// Rule 4.5.
    Wastage {
        count = 8 in 1..=100,
        percent = 1 in 0..=100,
        rested = 10 in 1..=100,
        returning = 10 in 0..=100,
        march = 1 in 0..=20,
        forced = 2 in 0..=20,
        tired = 1 in 0..=20,
        exhausted = 2 in 0..=20,
        half_supply = 2 in 0..=20,
        no_supply = 4 in 0..=20,
        uncontrolled = 1 in 0..=20,
        sickness = 4 in 0..=20,
    }
}

figures! {
    /// Chapter 5.
    Combat {
        /// Percentages of a man's worth.
        militia = 70 in 10..=300,
        regular = 100 in 10..=300,
        elite = 130 in 10..=300,
        tired = 80 in 10..=100,
        exhausted = 55 in 10..=100,
        half_supply = 80 in 10..=100,
        no_supply = 50 in 10..=100,
        over_stream = 85 in 10..=100,
        over_river = 65 in 10..=100,
        /// What each is worth in men.
        gun = 60 in 0..=1000,
        tank = 50 in 0..=1000,
        aircraft = 20 in 0..=1000,
        men_a_km = 2500 in 100..=100_000,
        /// Percentages added to a defence.
        open = 20 in 0..=500,
        rough = 40 in 0..=500,
        woods = 50 in 0..=500,
        hills = 70 in 0..=500,
        mountains = 110 in 0..=500,
        works = 25 in 0..=100,
        field_works = 3 in 0..=9,
        /// The odds, in percent, that give one chance in ten, and the percentage by which each next tenth is dearer.
        least_odds = 70 in 10..=1000,
        odds_step = 20 in 1..=100,
        /// Casualties for each thousand of the enemy's strength.
        attacker_loses = 45 in 0..=500,
        defender_loses = 80 in 0..=500,
        most_lost = 30 in 1..=100,
        prisoners = 8 in 0..=100,
        trapped = 25 in 0..=100,
        /// Casualties a day for each thousand men in contact.
        lull = 6 in 0..=100,
        fewest_men = 50 in 1..=1000,
        /// The odds at which a commander attacks, under orders and under his mandate.
        ordered_odds = 70 in 0..=1000,
        mandate_odds = 100 in 0..=1000,
        /// And those at which he sends one brigade against an enemy whom he finds beside him.
        mopping_up_odds = 250 in 0..=10_000,
        /// The chances in ten, each day, that a starving brigade which is cut off gives up to the enemy beside it.
        capitulation = 3 in 0..=10,
        /// What the staff takes a hundred of the enemy to be worth.
        presumed = 120 in 10..=500,
        /// The percentages of a clash's men that a tactical battle's blocks stand for.
        attackers_in_line = 15 in 1..=100,
        defenders_in_line = 30 in 1..=100,
        aircraft_a_hit = 40 in 1..=1000,
        ;
        houses: BySize = BySize::of([30, 60, 110]),
    }
}

figures! {
    /// Chapter 6.
    Medical {
        dead = 25 in 0..=50,
        serious = 25 in 0..=50,
        wagon = 20 in 1..=1000,
        opening_days = 7 in 1..=100,
        recovery_days = 30 in 1..=400,
        recovering = 50 in 0..=100,
        untended_days = 5 in 1..=100,
        worsening = 50 in 0..=100,
        walking_km = 16 in 1..=200,
    }
}

figures! {
    /// Chapters 2 and 7. A chance is in tenths.
    Signals {
        courier_km = 70 in 1..=1000,
        courier_lost = 1 in 0..=10,
        courier_late = 2 in 0..=10,
        wire_km = 5 in 0..=1000,
        wire_cut = 3 in 0..=10,
        fading_days = 6 in 1..=30,
        air_km = 8 in 1..=100,
        seen_marching = 8 in 0..=10,
        seen_halted = 4 in 0..=10,
    }
}

figures! {
    /// Chapter 9. A chance is in tenths.
    Country {
        foragers_waylaid = 1 in 0..=10,
        couriers_waylaid = 2 in 0..=10,
        battalion = 400 in 0..=10_000,
        ambushed = 10 in 0..=100,
        recruiting_a_day = 5 in 1..=100,
        recruiting_points = 100 in 1..=1000,
        recruits = 100 in 1..=1000,
        ;
        garrison: BySize = BySize::of([100, 400, 1500]),
    }
}

row! {
    /// The highest roll of a d100 that gives each event. Above them all, stores are found.
    Chances { rain in 0..=100, rumour in 0..=100, letter in 0..=100, sickness in 0..=100, convoy in 0..=100, }
}

figures! {
    Skies {
        ;
        clear: Sky = Sky::of([100, 100, 100, 100, 0, 0]),
        heat: Sky = Sky::of([85, 100, 95, 100, 30, 1]),
        fog: Sky = Sky::of([80, 70, 100, 0, 0, 0]),
        rain: Sky = Sky::of([100, 100, 90, 50, 0, 1]),
        snow: Sky = Sky::of([70, 60, 90, 0, 0, 2]),
        blizzard: Sky = Sky::of([25, 0, 50, 0, 0, 6]),
    }
}

figures! {
    Figures {
        /// The difference in losses that is worth a point.
        men_a_point = 500 in 1..=100_000,
        ;
        marching: Marching = Marching::default(),
        supply: Rations = Rations::default(),
        wastage: Wastage = Wastage::default(),
        combat: Combat = Combat::default(),
        medical: Medical = Medical::default(),
        signals: Signals = Signals::default(),
        country: Country = Country::default(),
        weather: Skies = Skies::default(),
        chance: Chances = Chances::of([25, 45, 60, 75, 90]),
    }
}

/// So many hundredths of a number, rounded down.
pub fn percent(number: u32, share: u32) -> u32 {
    part(number, share, 100)
}

/// `number × share ÷ whole`, rounded down; nothing if the whole is.
pub fn part(number: u32, share: u32, whole: u32) -> u32 {
    // Far above any real figure, and low enough that sums of them cannot overflow.
    const MOST: u64 = 10_000_000;
    (u64::from(number) * u64::from(share)).checked_div(whole.into()).unwrap_or(0).min(MOST) as u32
}

impl Speeds {
    pub const fn over(&self, ground: Ground) -> u32 {
        match ground {
            Ground::Open => self.open,
            Ground::Rough => self.rough,
            Ground::Woods => self.woods,
            Ground::Hills => self.hills,
            Ground::Mountains => self.mountains,
        }
    }
}

impl BySize {
    pub const fn at(&self, settlement: Settlement) -> u32 {
        match settlement {
            Settlement::Landmark => 0,
            Settlement::Village => self.village,
            Settlement::Town => self.town,
            Settlement::City => self.city,
        }
    }
}

impl Marching {
    pub const fn minutes(&self) -> u32 {
        60 * self.hours
    }

    pub const fn speeds(&self, arm: Arm) -> &Speeds {
        match arm {
            Arm::Foot => &self.foot,
            Arm::Horse => &self.horse,
            Arm::Lorried => &self.lorries,
        }
    }

    pub const fn pace(&self, fatigue: Fatigue) -> u32 {
        match fatigue {
            Fatigue::Fresh => 100,
            Fatigue::Tired => self.tired_pace,
            Fatigue::Exhausted => self.exhausted_pace,
        }
    }
}

impl Combat {
    /// What a hundred such men are worth.
    pub fn worth(&self, quality: Quality, fatigue: Fatigue, supply: Supply) -> u32 {
        let quality = [self.militia, self.regular, self.elite][quality as usize];
        let fatigue = [100, self.tired, self.exhausted][fatigue as usize];
        percent(percent(quality, fatigue), [100, self.half_supply, self.no_supply][supply as usize])
    }

    pub const fn cover(&self, ground: Ground) -> u32 {
        [self.open, self.rough, self.woods, self.hills, self.mountains][ground as usize]
    }
}

impl Figures {
    pub const fn sky(&self, weather: Weather) -> &Sky {
        let Skies { clear, heat, fog, rain, snow, blizzard } = &self.weather;
        [clear, heat, fog, rain, snow, blizzard][weather as usize]
    }
}
