## Logs

log-refused = El registro no se puede reproducir: se rechaza la orden { $number } ({ $order }). { $reason }
log-dice-count = El registro no coincide con sus dados: la orden { $number } ({ $order }) anota { $logged } y usa { $used }.
log-wrong-die = El registro no coincide con sus dados: la orden { $number } ({ $order }) muestra un { $logged } donde la semilla da un { $seeded }.
log-other-board = El registro no conduce al tablero guardado.
log-dice-skipped = El registro no coincide con sus dados: tira { $logged } y la partida cuenta { $claimed }.
log-opens-anyway = La partida se ha editado o se jugó con otras reglas. El juego sigue desde el tablero guardado.
