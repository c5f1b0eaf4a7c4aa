## Al arrancar

cli-no-display = No hay pantalla en la que abrir la ventana. El juego entero también se juega desde la línea de órdenes, con los subcomandos new, show, legal, order, odds, auto, simulate y check: consulta «frente --help».
cli-no-window = Esta compilación no tiene ventana, ni necesita pantalla. El juego entero se juega desde la línea de órdenes, con los subcomandos new, show, legal, order, odds, auto, simulate y check: consulta «frente --help».
cli-unknown-command = «{ $word }» no es un subcomando ni un archivo: consulta «frente --help».
cli-command-first = El subcomando va primero, como en «frente show guerra.ron».
cli-cannot-print = No se puede escribir la salida: { $why }.

## Al jugar

cli-new-game = Hay una partida nueva en { $path }, con la semilla { $seed }.
cli-old-file-kept = El archivo que había queda como { $path }.
cli-battle-under-way = Se está librando una batalla. Termínala con «frente battle play { $path }», o déjasela al ordenador con «frente battle auto { $path } --finish».
cli-none-played = No se ha jugado ninguna de las órdenes.
cli-dice-held = { $count ->
        [one] El dado introducido se guarda
       *[other] Los { $count } dados introducidos se guardan
    } para la tirada de este combate.
cli-dice-dropped = { $count ->
        [one] Ha sobrado un dado introducido, y se descarta.
       *[other] Han sobrado { $count } dados introducidos, y se descartan.
    }
cli-status = { $turn } · { $side } · { $phase } · { $brps } BRP
cli-pending = Por decidir ({ $side }): { $decision }
cli-more-answers = y { $count } más, que enumera «frente legal»
cli-over = La guerra ha terminado ({ $turn }): { $result }.
cli-legend = N y R: quién controla el hexágono, y sus factores terrestres. MAYÚSCULAS: ciudad. ^ montaña. # fortificado.
cli-side = { $side }: { $brps } BRP
cli-pool = En la reserva: { $pool }
cli-victory-cities = Ciudades de victoria que conserva: { $cities }
cli-isolated = aislada
cli-fought = ha combatido
cli-spent = gastada
cli-recap = Las últimas órdenes del otro bando:
cli-typed-dice = { $count ->
        [one] Uno de estos dados se tecleó: no lo tiró el juego.
       *[other] { $count } de estos dados se teclearon: no los tiró el juego.
    }

## Muchas partidas

cli-simulated = { $games ->
        [one] Una partida
       *[other] { $games } partidas
    }, con { $nationalist } al frente de los sublevados y { $republican } al de la República; { $orders } órdenes.
cli-results = Resultados
cli-surrenders = La República se rinde
cli-never = Nunca

## Archivos

cli-sound = Es { $kind }, y no tiene fallos.
cli-for-scenario = Es para otro escenario: { $name }.
cli-next-income = Próximos ingresos: { $brps } ({ $terms })
cli-in-history = En la historia: { $text }
cli-autosave = El último autoguardado válido ({ $game }) es { $path }
cli-kept = Es distinto del archivo incorporado, y se ha conservado. Añade --force para sobrescribirlo.
cli-no-settings = Son los ajustes de la ventana, y esta compilación no tiene ventana con la que comprobarlos.
cli-user-folder = Carpeta del usuario: { $path }
cli-settings-file = Ajustes: { $path }

## Probabilidades

cli-odds-attack = Ataque a { $hex }, a { $ratio }
cli-odds-attack-strength = Fuerza de ataque
cli-odds-defence-strength = Fuerza de defensa
cli-odds-die = Modificador al dado
cli-odds-cleared = El hexágono queda despejado con { $faces } de 6 tiradas.
cli-odds-air-to-come = La aviación aún puede cambiar estas probabilidades.
cli-odds-attrition = Desgaste con { $factors }: { $units }
cli-odds-overrun = Arrollamiento de { $attack } contra { $defence }. Los defensores son eliminados; con { $faces } de 6 tiradas el atacante pierde además { $loss }.
cli-odds-none = Esta orden no tira ningún dado de combate ni de desgaste.
