## Logs

log-refused = El registro no se puede reproducir: se rechaza la orden { $number } ({ $order }). { $reason }
log-dice-count = El registro no coincide con sus dados: la orden { $number } ({ $order }) anota { $logged } y usa { $used }.
log-wrong-die = El registro no coincide con sus dados: la orden { $number } ({ $order }) muestra un { $logged } donde la semilla da un { $seeded }.
log-other-board = El registro no conduce al tablero guardado.
log-dice-skipped = El registro no coincide con sus dados: tira { $logged } y la partida cuenta { $claimed }.
log-opens-anyway = La partida se ha editado o se jugó con otras reglas. El juego sigue desde el tablero guardado.
log-unreadable = El registro no se puede reproducir: la línea { $number } («{ $line }») no es una orden con sus dados. La línea se conserva.
log-battle-die = El registro no concuerda con sus dados: la orden { $number } ({ $order }) lleva un dado que dice venir de una batalla. { $cause }
log-battle-under-way = La batalla en curso no cuadra. { $cause }
log-battle-not-offered = Esa batalla no pudo librarse por esta tirada.
log-battle-no-record = No hay registro de la batalla.
log-battle-unsound = El registro de la batalla no la lleva hasta su final.
log-battle-earns = Según su propio registro, la batalla da un { $die }.
log-battle-par = La batalla se juzgó con un par que no es el suyo.

## Remarks

remark-rules-differ = Las reglas de esta partida difieren de las de «{ $name }»:
remark-differs = { $at } es { $saved }, y no { $named }
remark-absent = nada
remark-unknown-rules = Aquí no hay ningún «{ $name }» con el que comparar las reglas de esta partida.
remark-own-start = Esta partida empezó en una posición propia, no en el despliegue inicial.
remark-unverified-battles = { $count ->
        [one] Una batalla de esta partida figura como de una versión anterior del juego, y no se puede verificar.
       *[other] { $count } batallas de esta partida figuran como de una versión anterior del juego, y no se pueden verificar.
    }
remark-title = Sobre esta partida
remark-go-on = Seguir

## Saves

save-changed = Otro programa ha cambiado esta partida desde que se abrió aquí. Sus órdenes valen y estas no se han jugado: vuelve a mirar la partida.
save-tables = A las tablas de la batalla les falta una fila, o tienen una cifra fuera de rango.
save-solo = contra el ordenador
save-two-players = dos jugadores
save-two-computers = dos ordenadores
save-guided = guiada
