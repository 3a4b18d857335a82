//! An operation's screens.

use super::rig::Rig;
use crate::battle::Order;
use crate::game::battle::BattleScreen;
use crate::game::navigation::Screen;
use crate::play::inside::Record;

#[test]
fn an_operation_is_boarded_reloaded_continued_from_its_list_and_goes_on() {
    let mut rig = Rig::new();
    for label in ["Operations", "Begin", "To the briefing", "Board"] {
        rig.click(label);
    }
    assert_eq!(rig.screen(), Screen::Battle);
    rig.reload();
    rig.click("Operations");
    rig.click("Continue");
    rig.escape();
    rig.click("Concede");
    rig.click("Concede");
    rig.click("Carry on");
    rig.assert_shows("Fell");
    let Record::Operation(save) = rig.last_save() else { panic!("it is no operation") };
    assert_eq!((rig.saves().len(), save.operation.history().len(), save.battle.is_none()), (1, 1, true));
}

#[test]
fn an_operation_is_won_with_its_last_order_though_nothing_more_is_shown() {
    let mut rig = Rig::new();
    rig.write("levels/stroll.toml", super::battles::STROLL);
    rig.write("operations/walk.toml", "name = 'Walk'\nmission = [{ id = 'a', level = 'stroll' }]");
    rig.click("Operations");
    // The player's own operation is listed last.
    rig.click("Begin");
    rig.click("Board");
    super::battles::give(&mut rig, Order::move_to(crate::content::FigureId::new("ann"), [3, 1].into()));
    assert!(rig.app.world().resource::<BattleScreen>().seat.is_over() && rig.screen() == Screen::Battle);
    assert_eq!(Vec::from_iter(rig.trophies().operations), ["walk"]);
}

#[test]
fn the_released_operations_open_where_they_stopped() {
    for (fixture, screen) in
        [("format-2-operation-between", Screen::Operation), ("format-2-operation-battle", Screen::Battle)]
    {
        let mut rig = Rig::new();
        rig.adopt(fixture);
        rig.reload();
        rig.click("Continue");
        assert_eq!(rig.screen(), screen);
    }
}
