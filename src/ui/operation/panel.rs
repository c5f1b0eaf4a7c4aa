//! The panel beside the map: the morning report, the commands, the services and the day's clashes.

use egui::{Frame, RichText, ScrollArea, Sense, Ui, UiBuilder, vec2};

use super::map::Tool;
use super::scale::formation_colour;
use super::sheets::Sheet;
use super::{OperationScreen, words};
use crate::operation::{
    CommandId, Instruction, Mission, News, Order, Pace, Phase, Priority, Ration, Site, Task, View,
};
use crate::text::{OperationWords, tr};
use crate::ui::kit::{self, Button};
use crate::ui::probe::Named;
use crate::ui::shell::Shell;
use crate::ui::{hold, theme};

impl OperationScreen {
    pub(super) fn side_panel(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let (Some(view), rules) = (self.view.clone(), self.rules.clone()) else { return };
        let words = words(&rules, shell.language(), &view);
        let foot =
            egui::TopBottomPanel::bottom("operation-foot").frame(Frame::NONE).show_separator_line(false);
        foot.show_inside(ui, |ui| self.foot(ui, words, &view));
        let page = (self.selected, self.services, view.day, view.contacts.len());
        ScrollArea::vertical().id_salt(page).auto_shrink(false).show(ui, |ui| {
            ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
            match self.selected {
                Some(command) => self.command_card(ui, words, &view, command),
                None if !view.contacts.is_empty() => self.contacts(ui, shell, words, &view),
                None if self.services => self.services(ui, words, &view),
                None => {
                    report(ui, words, &view);
                    self.commands(ui, words, &view);
                }
            }
        });
    }

    fn foot(&mut self, ui: &mut Ui, words: OperationWords<'_>, view: &View) {
        let (language, width, next) = (words.language, ui.available_width(), self.rules.next_turn(view.day));
        let waiting = (!self.is_asked()).then(|| tr!(language, "why-not-your-move"));
        ui.add_space(6.0);
        let text = match view.phase {
            Phase::Over => {
                if Button::new("operation.result", tr!(language, "play-result"))
                    .primary()
                    .width(width)
                    .height(38.0)
                    .show(ui)
                    .clicked()
                {
                    self.sheet = Some(Sheet::Result);
                }
                return;
            }
            Phase::Contact(_) | Phase::Battle(..) => {
                let hurry = Button::new("operation.hurry", tr!(language, "op-hurry"))
                    .width(width)
                    .unless(waiting.clone());
                if next > view.day + 1 && hurry.show(ui).clicked() && !hold::is_held(ui.ctx()) {
                    self.hurried[view.side] = true;
                }
                tr!(language, "op-resolve")
            }
            Phase::Orders(_) => {
                ui.horizontal(|ui| {
                    let half = (width - ui.spacing().item_spacing.x) / 2.0;
                    let staff = Button::new("operation.staff", tr!(language, "op-staff"))
                        .tip(tr!(language, "op-staff-tip"));
                    if staff.width(half).unless(waiting.clone()).show(ui).clicked() {
                        self.follow_staff();
                    }
                    if Button::new("operation.services", tr!(language, "op-services"))
                        .selected(self.services)
                        .width(half)
                        .show(ui)
                        .clicked()
                    {
                        self.put_down();
                        self.services ^= true;
                    }
                });
                tr!(language, "op-next-day", days = next - view.day)
            }
        };
        let button = Button::new("operation.end", text)
            .primary()
            .tip(tr!(language, "op-next-day-tip"))
            .width(width)
            .height(38.0);
        if button.unless(waiting).show(ui).clicked() {
            self.end(ui.ctx());
        }
    }

    fn commands(&mut self, ui: &mut Ui, words: OperationWords<'_>, view: &View) {
        kit::subheading(ui, tr!(words.language, "op-commands"));
        let mut commands = view.commands(&self.rules);
        commands.sort_by_key(|&command| !view.hq.members(command).any(|(_, brigade)| brigade.is_present()));
        for command in commands {
            let Some((_, first)) = view.hq.members(command).min_by_key(|(_, brigade)| !brigade.is_present())
            else {
                continue;
            };
            let men: u32 = view.under(command).map(|(_, brigade)| brigade.men).sum();
            let coming = view.hq.dispatches.iter().rfind(|it| it.command == command && it.is_open());
            let notes = [
                Some(words.standing(view.hq.intended(command))),
                coming.map(|dispatch| words.status(view.day, dispatch)),
                (!first.is_present()).then(|| words.condition(view.day, first)),
            ];
            let row = ui.scope_builder(UiBuilder::new().id_salt(command).sense(Sense::CLICK), |ui| {
                let frame =
                    Frame::new().fill(if ui.response().hovered() { theme::SHADE } else { theme::CARD });
                frame.inner_margin(egui::Margin { left: 12, right: 6, top: 3, bottom: 3 }).show(ui, |ui| {
                    ui.set_width(ui.available_width());
                    ui.style_mut().interaction.selectable_labels = false;
                    ui.spacing_mut().item_spacing.y = 0.0;
                    ui.label(
                        RichText::new(format!(
                            "{} · {}",
                            words.command(command),
                            words.language.thousands(men)
                        ))
                        .font(theme::bold(theme::SMALL)),
                    );
                    kit::note(ui, notes.into_iter().flatten().collect::<Vec<_>>().join(" · "));
                });
            });
            let rect = row.response.rect;
            ui.painter().rect(
                rect.with_max_x(rect.left() + 7.0),
                0,
                formation_colour(first.formation),
                egui::Stroke::new(0.6, theme::INK),
                egui::StrokeKind::Inside,
            );
            if row
                .response
                .on_hover_cursor(egui::CursorIcon::PointingHand)
                .named(format_args!("command.{}", self.rules.id(view.side, command)))
                .clicked()
            {
                self.select(view, command);
            }
        }
    }

    fn select(&mut self, view: &View, command: CommandId) {
        self.put_down();
        self.selected = Some(command);
        view.position(command).into_iter().for_each(|hex| self.board.reveal(hex));
    }

    /// A button that gives an order, or says why it cannot.
    fn order_button(
        &mut self,
        ui: &mut Ui,
        words: OperationWords<'_>,
        view: &View,
        button: Button<'_>,
        order: Order,
    ) {
        let refusal = if self.is_asked() {
            view.check(&self.rules, order).err().map(|it| words.refusal(it))
        } else {
            Some(tr!(words.language, "why-not-your-move"))
        };
        if button.unless(refusal).show(ui).clicked() {
            self.give(order);
        }
    }

    fn tool_button(&mut self, ui: &mut Ui, button: Button<'_>, tool: Tool, why_not: Option<String>) {
        if button.selected(self.tool == tool).unless(why_not).show(ui).clicked() {
            (self.tool, self.refused) = (if self.tool == tool { Tool::Usual } else { tool }, None);
        }
    }

    fn command_card(&mut self, ui: &mut Ui, words: OperationWords<'_>, view: &View, command: CommandId) {
        let (language, side, rules, orders) =
            (words.language, view.side, words.rules, view.hq.intended(command));
        if kit::link(ui, "operation.report", tr!(language, "op-back-to-report")) {
            self.put_down();
        }
        ui.label(RichText::new(words.command(command)).font(theme::serif(20.0)));
        kit::small(ui, words.standing(orders));
        let arrives = view.arrival(rules, command);
        kit::note(
            ui,
            if arrives == view.day {
                tr!(language, "op-by-telephone")
            } else {
                tr!(language, "op-by-rider", when = words.when(view.day, arrives))
            },
        );
        if !view.commands(rules).contains(&command) {
            kit::note(ui, tr!(language, "op-detaches"));
        }
        let send = |instruction| Order::Send(side, command, instruction);
        let named = |verb: &'static str| {
            (
                format!("task.{verb}"),
                tr!(language, "op-verb", verb = verb),
                tr!(language, "op-verb-tip", verb = verb),
            )
        };
        let base = rules.depots[side][0];
        ui.horizontal_wrapped(|ui| {
            let tools = [
                (Tool::Attack, Task::Attack(base)),
                (Tool::Defend, Task::Defend(base)),
                (Tool::Move, Task::Move(base)),
                (Tool::Scout, Task::Scout(base)),
                (Tool::Mandate, Task::Move(base)),
            ];
            for (tool, trial) in tools {
                let (name, text, tip) = named(if tool == Tool::Mandate { "mandate" } else { trial.verb() });
                let refusal = view
                    .check(rules, send(Instruction::Task(trial, Pace::Steady)))
                    .err()
                    .map(|it| words.refusal(it));
                self.tool_button(ui, Button::new(&name, text).tip(tip), tool, refusal);
            }
            let has_mandate = orders.mandate.is_some() && orders.task != Task::Resume;
            let halts = [
                (Task::Hold, true),
                (Task::Rest, true),
                (Task::Forage, true),
                (Task::Recruit, rules.file.hostile_to == Some(!side)),
                (Task::Resume, has_mandate),
            ];
            for (task, _) in halts.into_iter().filter(|it| it.1) {
                let (name, text, tip) = named(task.verb());
                self.order_button(
                    ui,
                    words,
                    view,
                    Button::new(&name, text).tip(tip),
                    send(Instruction::Task(task, Pace::Steady)),
                );
            }
            if view.check(rules, send(Instruction::Rejoin)).is_ok() {
                self.order_button(
                    ui,
                    words,
                    view,
                    Button::new("task.rejoin", tr!(language, "op-rejoin")),
                    send(Instruction::Rejoin),
                );
            }
        });
        let (mut is_forced, mut is_half) = (self.pace == Pace::Forced, orders.ration == Ration::Half);
        if kit::checkbox(ui, "task.forced", &mut is_forced, tr!(language, "op-force")) {
            self.pace = if is_forced { Pace::Forced } else { Pace::Steady };
        }
        if self.gives_orders() && view.commands(rules).contains(&command) {
            let mut priority = view.hq.services.priority(command);
            let has_halved = kit::checkbox(ui, "task.half", &mut is_half, tr!(language, "op-half-rations"));
            let ration = has_halved.then_some(send(Instruction::Rations(if is_half {
                Ration::Half
            } else {
                Ration::Full
            })));
            kit::note(ui, tr!(language, "op-convoys"));
            let choices =
                [Priority::First, Priority::Usual, Priority::Never].map(|it| (it, language.priority(it)));
            let convoys = kit::choice(ui, "task.convoys", &mut priority, choices)
                .then_some(Order::Convoys(side, command, priority));
            if let Some(order) = ration.or(convoys) {
                self.give(order);
                self.selected = Some(command);
            }
        }
        kit::subheading(ui, tr!(language, "op-brigades"));
        for (id, brigade) in view.hq.members(command) {
            let alone = CommandId::Detachment(id);
            if kit::link(ui, &format!("brigade.{}", rules.id(side, alone)), words.brigade(id)) {
                self.select(view, alone);
            }
            kit::note(ui, words.brigade_state(view, id, brigade));
        }
    }

    fn services(&mut self, ui: &mut Ui, words: OperationWords<'_>, view: &View) {
        let (language, hq) = (words.language, &view.hq);
        let waiting = (!self.gives_orders()).then(|| tr!(language, "why-not-your-move"));
        kit::subheading(ui, tr!(language, "op-air"));
        kit::small(ui, tr!(language, "op-aircraft", all = hq.rear.aircraft, flying = hq.rear.flying));
        let grounded =
            view.check(words.rules, Order::Air(Mission::Support)).err().map(|it| words.refusal(it));
        let reconnoitre = Button::new("service.reconnoitre", tr!(language, "op-reconnoitre"))
            .tip(tr!(language, "op-reconnoitre-tip"));
        self.tool_button(ui, reconnoitre, Tool::Reconnoitre, waiting.clone().or(grounded));
        for (name, mission) in [("service.support", Mission::Support), ("service.bridges", Mission::Bridges)]
        {
            if !words.rules.map.wide_rivers.is_empty() {
                let button =
                    Button::new(name, language.mission(mission)).selected(hq.services.mission == mission);
                self.order_button(ui, words, view, button, Order::Air(mission));
            }
        }
        kit::subheading(ui, tr!(language, "op-rear"));
        for site in Site::ALL {
            let (name, tip) = (
                format!("service.{}", site.verbs()[0]),
                tr!(language, "op-site-tip", site = format!("{site:?}")),
            );
            self.tool_button(
                ui,
                Button::new(&name, language.site(site)).tip(tip),
                Tool::Site(site),
                waiting.clone(),
            );
            for hex in hq.services.at(site) {
                let name = format!("service.{}.{hex}", site.verbs()[1]);
                self.order_button(
                    ui,
                    words,
                    view,
                    Button::new(&name, words.spot(hex)).with_icon(kit::Icon::Close).quiet(),
                    Order::Close(site, hex),
                );
            }
        }
    }

    fn contacts(&mut self, ui: &mut Ui, shell: &mut Shell, words: OperationWords<'_>, view: &View) {
        kit::subheading(ui, tr!(words.language, "op-clashes"));
        for contact in &view.contacts {
            kit::card(ui, |ui| {
                ui.spacing_mut().item_spacing.y = 2.0;
                for (index, line) in words.contact(view, contact).into_iter().enumerate() {
                    ui.label(RichText::new(line).font(if index == 0 {
                        theme::bold(15.0)
                    } else {
                        theme::sans(theme::SMALL)
                    }));
                }
                let (name, text) = (format!("fight.{}", contact.hex), tr!(words.language, "op-fight"));
                let button = Button::new(&name, text).tip(tr!(words.language, "op-fight-tip")).height(26.0);
                if !contact.is_fought
                    && self.is_asked()
                    && button.show(ui).clicked()
                    && !hold::is_held(ui.ctx())
                {
                    self.fight(contact.hex, shell);
                }
            });
        }
    }
}

/// The warnings, and then the news: the weightiest of it if there is much. The ledger has it all.
fn report(ui: &mut Ui, words: OperationWords<'_>, view: &View) {
    const LINES: usize = 7;
    let language = words.language;
    kit::subheading(ui, tr!(language, "op-report"));
    let warnings = view.warnings(words.rules);
    for &warning in warnings.iter().take(3) {
        ui.label(RichText::new(words.warning(warning)).size(theme::SMALL).color(theme::DANGER));
    }
    let weight = |news| match news {
        News::Lost(_) | News::Taken(_) | News::Flood => 0,
        News::Destroyed(_) | News::Clash { taken: true, .. } => 1,
        News::Clash { .. } => 2,
        News::Prisoners(..) | News::BridgeDown(_) | News::BridgeMended(_) => 4,
        _ => 3,
    };
    let mut news = view.hq.news.clone();
    news.sort_by_key(|&(day, news)| (weight(news), std::cmp::Reverse(day)));
    for &(day, news) in news.iter().take(LINES) {
        kit::small(ui, if day + 1 >= view.day { words.news(news) } else { words.dated_news(day, news) });
    }
    match news.len().saturating_sub(LINES) + warnings.len().saturating_sub(3) {
        0 if news.is_empty() => {
            _ = kit::note(ui, tr!(language, if view.day == 0 { "op-first-morning" } else { "op-no-news" }))
        }
        0 => {}
        more => _ = kit::note(ui, tr!(language, "op-more-news", count = more)),
    }
    if let Some(&(day, _)) =
        words.rules.counts.iter().find(|it| it.0 >= view.day).filter(|_| view.phase != Phase::Over)
    {
        let theirs = words.rules.map.land - view.hq.held;
        let points =
            words.rules.points(if view.side == words.rules.attacker() { view.hq.held } else { theirs });
        let real = words.rules.counts.iter().find(|it| it.0 == day).map_or(0, |it| words.rules.points(it.1));
        kit::note(
            ui,
            tr!(language, "op-next-count", when = words.when(view.day, day), points = points, real = real),
        );
    }
}
