//! The ledgers, which keep themselves.

use egui::{Grid, RichText, ScrollArea, Ui};

use crate::operation::{Consignee, Presence, View};
use crate::text::{OperationWords, tr};
use crate::ui::{kit, probe, theme};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ledger {
    Strengths,
    Supply,
    Hospitals,
    Intelligence,
    Orders,
    Report,
}

impl Ledger {
    const ALL: [(Self, &str); 6] = [
        (Self::Strengths, "op-ledger-strengths"),
        (Self::Supply, "op-ledger-supply"),
        (Self::Hospitals, "op-ledger-hospitals"),
        (Self::Intelligence, "op-ledger-intelligence"),
        (Self::Orders, "op-ledger-orders"),
        (Self::Report, "op-report"),
    ];

    pub fn show(&mut self, ui: &mut Ui, words: OperationWords<'_>, view: &View) {
        kit::choice(
            ui,
            "ledgers.page",
            self,
            Self::ALL.map(|(ledger, id)| (ledger, tr!(words.language, id))),
        );
        let height = (ui.ctx().screen_rect().height() - 200.0).min(620.0);
        ScrollArea::both()
            .id_salt(*self as u8)
            .min_scrolled_height(height)
            .max_height(height)
            .auto_shrink(false)
            .show(ui, |ui| {
                ui.spacing_mut().interact_size.y = 0.0;
                match self {
                    Self::Strengths => strengths(ui, words, view),
                    Self::Supply => supply(ui, words, view),
                    Self::Hospitals => hospitals(ui, words, view),
                    Self::Intelligence => intelligence(ui, words, view),
                    Self::Orders => orders(ui, words, view),
                    Self::Report => {
                        view.warnings(words.rules)
                            .into_iter()
                            .for_each(|it| _ = ui.colored_label(theme::DANGER, words.warning(it)));
                        view.hq
                            .news
                            .iter()
                            .for_each(|&(day, news)| _ = kit::small(ui, words.dated_news(day, news)));
                    }
                }
            });
    }
}

/// `headings` is a message that has them with a bar between.
pub fn table<const N: usize>(ui: &mut Ui, headings: &str, rows: impl IntoIterator<Item = [String; N]>) {
    Grid::new(headings).striped(true).spacing([18.0, 3.0]).show(ui, |ui| {
        headings
            .split('|')
            .for_each(|heading| _ = ui.label(RichText::new(heading.trim()).font(theme::bold(theme::SMALL))));
        ui.end_row();
        for row in rows {
            row.into_iter().for_each(|cell| _ = kit::small(ui, cell));
            ui.end_row();
        }
    });
}

fn strengths(ui: &mut Ui, words: OperationWords<'_>, view: &View) {
    let language = words.language;
    let rows = view.hq.brigades().map(|(id, it)| {
        let ((guns, tanks), report) = (it.equipment(), &view.hq.returns[id.index()]);
        let doing = if it.is_present() {
            format!("{}, {}", words.condition(view.day, it), language.activity(it.effort.activity))
        } else {
            words.condition(view.day, it)
        };
        let figures = [it.men, it.losses].map(|men| language.thousands(men));
        let [men, lost] = figures;
        [
            words.brigade(id),
            it.hex.to_string(),
            men,
            lost,
            format!("{guns} / {tanks}"),
            report.works.to_string(),
            doing,
            language.age(view.day, report.day),
        ]
    });
    table(ui, &tr!(language, "op-head-strengths"), rows);
}

fn supply(ui: &mut Ui, words: OperationWords<'_>, view: &View) {
    let (language, rear) = (words.language, &view.hq.rear);
    ui.label(tr!(language, "op-wagons", all = rear.wagons, out = rear.wagons_out()));
    rear.magazines.iter().for_each(|(&hex, &sacks)| {
        _ = ui.label(tr!(language, "op-magazine-stock", spot = words.spot(hex), sacks = sacks))
    });
    let rows = view.present().map(|(id, it)| {
        let coming =
            rear.convoys.iter().filter(|convoy| convoy.to == Consignee::Brigade(id) && convoy.sacks > 0);
        let coming: Vec<_> = coming
            .map(|convoy| format!("{} {}", convoy.sacks, words.when(view.day, convoy.arrives)))
            .collect();
        let state =
            if it.cut_off { tr!(language, "op-cut-off") } else { language.operation_supply(it.supply) };
        let [sacks, need, days] =
            [it.sacks, it.need(&words.rules.figures, view.weather), view.days_in_hand(words.rules, id, it)]
                .map(|it| it.to_string());
        [words.brigade(id), sacks, need, days, state, coming.join(", "), it.wastage.to_string()]
    });
    table(ui, &tr!(language, "op-head-supply"), rows);
}

fn hospitals(ui: &mut Ui, words: OperationWords<'_>, view: &View) {
    let (language, (walking, serious)) = (words.language, view.hq.wounded_in_the_field());
    probe::fact(
        ui.ctx(),
        "wounded",
        walking + serious + view.hq.rear.hospitals.values().map(|it| it.1).sum::<u32>(),
    );
    ui.label(tr!(language, "op-wounded", walking = walking, serious = serious));
    view.hq
        .rear
        .hospitals
        .iter()
        .for_each(|(&hex, &(opens, men))| _ = ui.label(words.hospital(view.day, hex, opens, men)));
    let hurt = view.hq.brigades().filter(|(_, it)| it.losses > 0 && !matches!(it.presence, Presence::Due(_)));
    let rows = hurt.map(|(id, it)| {
        let report = &view.hq.returns[id.index()];
        let [walking, serious, wasted, lost] =
            [report.walking, report.serious, it.wasted, it.losses].map(|men| language.thousands(men));
        [words.brigade(id), walking, serious, wasted, lost]
    });
    table(ui, &tr!(language, "op-head-hospitals"), rows);
}

fn intelligence(ui: &mut Ui, words: OperationWords<'_>, view: &View) {
    let mut sightings: Vec<_> = view.hq.sightings.iter().collect();
    sightings.sort_by_key(|(_, sighting)| std::cmp::Reverse(sighting.day));
    let rows = sightings
        .into_iter()
        .map(|(&hex, it)| [words.day(it.day), words.spot(hex), words.sighting(view.day, it)]);
    table(ui, &tr!(words.language, "op-head-intelligence"), rows);
}

fn orders(ui: &mut Ui, words: OperationWords<'_>, view: &View) {
    let rows = view.hq.dispatches.iter().rev();
    let rows = rows.map(|it| {
        [
            words.day(it.sent),
            words.command(it.command),
            words.instruction(it.instruction),
            words.day(it.due),
            words.status(view.day, it),
        ]
    });
    table(ui, &tr!(words.language, "op-head-orders"), rows);
}
