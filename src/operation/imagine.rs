//! A state made up from one side's view, in which the computer can try its plans.

use super::figures::percent;
use super::medical::{Care, Wounded};
use super::state::Army;
use super::{Brigade, BrigadeId, CommandId, Hex, Operation, Sighting, Source, Standing, State, View};
use crate::side::BySide;

impl View {
    /// The enemy is these brigades, each on its own and under these orders. The weather never changes.
    pub fn imagine(&self, rules: &Operation, enemies: &[(Hex, u32, Standing)]) -> State {
        let (side, hq, figures) = (self.side, &self.hq, &rules.figures);
        let mut own = Army {
            brigades: hq.brigades().map(|(_, brigade)| brigade.clone()).collect(),
            standing: self
                .commands(rules)
                .into_iter()
                .map(|command| (command, hq.intended(command)))
                .collect(),
            wagons: hq.rear.wagons,
            convoys: hq.rear.convoys.clone(),
            magazines: hq.rear.magazines.clone(),
            aircraft: hq.rear.aircraft,
            soft_airfields: rules.file.armies[side].soft_airfields,
            headquarters: hq.clone(),
            ..Army::default()
        };
        own.headquarters.news.clear();
        own.headquarters.dispatches.clear();
        for (id, it) in BrigadeId::each(&hq.returns).filter(|(_, it)| it.walking > 0) {
            own.wounded.push(Wounded {
                brigade: id,
                men: it.walking,
                hex: it.brigade.hex,
                care: Care::Walking(self.day, None),
            });
        }
        let occupied = own.occupied();
        let enemies = enemies.iter().filter(|it| !occupied.contains(it.0)).take(BrigadeId::MOST);
        let mut enemy = Army { aircraft: own.aircraft, ..Army::default() };
        for (id, &(hex, men, orders)) in BrigadeId::each(enemies) {
            let extra = percent(men, figures.combat.presumed.saturating_sub(100));
            let brigade = Brigade {
                detached: true,
                guns: extra / figures.combat.gun.max(1),
                ..Brigade::new(0, hex, men)
            };
            enemy.wagons += brigade.load(figures).div_ceil(figures.supply.wagon);
            enemy.brigades.push(Brigade { sacks: brigade.load(figures), ..brigade });
            enemy.standing.insert(CommandId::Detachment(id), orders);
        }
        let held = (hq.held | occupied) - enemy.occupied();
        enemy.headquarters.held = rules.map.land - held;
        enemy.headquarters.sightings = occupied
            .iter()
            .map(|hex| (hex, Sighting::new(self.day, own.men_at(hex), Source::Hearsay)))
            .collect();
        let mut armies = BySide::<Army>::default();
        (armies[side], armies[!side]) = (own, enemy);
        let mut state = State::new(
            armies,
            if side == crate::side::Side::Nationalist { held } else { rules.map.land - held },
        );
        (state.day, state.phase, state.weather, state.season, state.mud) =
            (self.day, self.phase, self.weather, self.weather, self.mud);
        state.works.extend(hq.sightings.iter().map(|(&hex, sighting)| (hex, sighting.works)));
        state.works.extend(
            hq.returns.iter().filter(|it| it.brigade.is_present()).map(|it| (it.brigade.hex, it.works)),
        );
        state.bridges_down = hq.bridges_down.iter().map(|hex| (hex, figures.marching.mending_days)).collect();
        let ids = (0..state.armies[!side].brigades.len() as u8).map(BrigadeId);
        state.armies[!side].headquarters.returns = ids.map(|id| state.make_return(!side, id)).collect();
        state
    }
}
