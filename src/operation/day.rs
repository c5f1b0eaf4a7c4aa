//! The sequence of a day (rule 1.3).

use super::luck::{Luck, Today};
use super::{Operation, Phase, State};
use crate::side::Side;

impl State {
    /// Goes on from the last side's `end` until a side must decide again.
    pub(super) fn go_on(&mut self, rules: &Operation, luck: &dyn Luck) {
        let mut has_marched = matches!(self.phase, Phase::Contact(_));
        self.phase = loop {
            if !std::mem::take(&mut has_marched) {
                self.forenoon(Today::new(rules, self.day, luck));
                // The side that ordered last is asked first, which saves two people a change of seats.
                if !self.clashes.is_empty() {
                    break Phase::Contact(Side::Republican);
                }
            }
            if !self.finish_day(rules, luck) {
                break Phase::Over;
            } else if rules.turns.contains(&self.day) {
                break Phase::Orders(Side::Nationalist);
            }
        };
    }

    /// Plays a whole day with no stop for orders or battles. False if it was the last.
    pub fn pass_day(&mut self, rules: &Operation, luck: &dyn Luck) -> bool {
        self.forenoon(Today::new(rules, self.day, luck));
        self.finish_day(rules, luck)
    }

    fn finish_day(&mut self, rules: &Operation, luck: &dyn Luck) -> bool {
        self.evening(Today::new(rules, self.day, luck));
        let goes_on = self.day + 1 < rules.days();
        if goes_on {
            self.day += 1;
            self.morning(Today::new(rules, self.day, luck));
        }
        goes_on
    }

    /// Supply and the hospitals, and then the reports.
    fn morning(&mut self, today: Today<'_>) {
        self.follow_timetable(today.rules);
        self.roll_for_chance(today);
        self.soak(today);
        Side::BOTH.into_iter().for_each(|side| self.bring_on(today, side));
        for side in Side::BOTH {
            let routes = self.supply_routes(today.rules, side);
            self.feed(today, side, &routes);
            self.tend(today, side, &routes);
            self.send_convoys(today, side, &routes);
            self.detach_strays(today, side);
            self.carry_reports(today, side, &routes);
        }
    }

    /// Orders, activities, movement and contact.
    fn forenoon(&mut self, today: Today<'_>) {
        Side::BOTH.into_iter().for_each(|side| self.carry_orders(today, side));
        let intents = Side::BOTH.map(|side| self.intents(today, side)).concat();
        let assaults = self.march(today, intents);
        self.make_contact(today, &assaults);
    }

    /// The fighting, and the records.
    fn evening(&mut self, today: Today<'_>) {
        self.resolve_clashes(today);
        self.dig(today);
        self.stir_country(today);
        for side in Side::BOTH {
            self.forage(today, side);
            self.waste(today, side);
        }
        self.count_the_lull(today);
        self.move_front(today);
        self.work_on_bridges(today);
        Side::BOTH.into_iter().for_each(|side| self.observe(today, side));
        self.count_objectives(today.rules);
    }
}
