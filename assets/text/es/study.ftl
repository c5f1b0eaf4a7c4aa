## The real war

history-month = { $month ->
    [1] enero
    [2] febrero
    [3] marzo
    [4] abril
    [5] mayo
    [6] junio
    [7] julio
    [8] agosto
    [9] septiembre
    [10] octubre
    [11] noviembre
    *[12] diciembre
    }
history-day = { $day } de { $month } de { $year }
history-whole-month = { $month } de { $year }
history-in = En la historia
history-real-front = El frente real
history-approximate = El frente real es una aproximación: solo hay datos de las ciudades, y cada hexágono sigue a una cercana.

## Replays and chronicles

replay-fell-before = antes del inicio
replay-never-fell = no cayó
replay-still-held = aún resiste
replay-sound = El registro es correcto: { $orders ->
    [one] 1 orden
    *[other] { $orders } órdenes
    } y { $dice ->
    [one] 1 dado
    *[other] { $dice } dados
    } llevan al tablero guardado.
replay-given-dice = Dados tecleados o salidos de una batalla, de los que la semilla no responde: { $count }.
replay-would-overwrite = La crónica sustituiría a la partida guardada. Indica otro archivo.
chronicle-opening = Crónica de una partida que empezó en { $turn }, con los dados de la semilla { $seed }.
chronicle-took = { $side ->
    [Nationalist] Los sublevados toman
    *[Republican] La República toma
    } { $hexes }.
chronicle-raised = Nuevas fuerzas: { $kinds }.
chronicle-quiet = Sin novedad.
chronicle-standing = { $side }: { $hexes } hexágonos, { $factors } factores en el mapa, { $lost } perdidos hasta ahora.
chronicle-cities = Cuándo cayeron las ciudades de victoria
chronicle-unfinished = La guerra continúa.

## Findings

study-level-random = Al azar
study-level-recruit = Recluta
study-level-officer = Oficial
study-level-general = General
study-never = nunca
study-percent = { $number } %
study-decimal-mark = ,
study-unchanged = Sin cambios
study-players = Juega el ordenador: { $nationalist } (sublevados) contra { $republican } (República)
study-wars = { $count ->
    [one] 1 guerra
    *[other] { $count } guerras
    } desde { $turn }
study-pairs = { $count ->
    [one] 1 par
    *[other] { $count } pares
    } de guerras desde { $turn }
study-seeds = semillas { $first } a { $last }
study-seed-range = { $first } a { $last }
study-seeds-missing = { $count ->
    [one] Falta la semilla { $seeds }.
    *[other] Faltan { $count } semillas: { $seeds }.
    }
study-sets = { $count ->
    [one] 1 serie
    *[other] { $count } series
    } de { $cases } guerras desde { $turn }
study-alive-world-war = en pie al empezar la guerra mundial
study-alive-after = en pie al acabar { $turn }
study-answer = { $case }: la República sigue { $alive } en el { $share } de las guerras.
study-answer-all = Todas las hipótesis. La referencia es «{ $case }»: la República sigue { $alive } en el { $share } de las guerras.
study-answer-pair = { $pair }: la República sigue { $alive }, { $before } → { $after }. El cambio es de { $change }.
study-compared = «{ $case }» frente a «{ $base }»
study-points = { $value } { $number ->
    [singular] punto
   *[plural] puntos
} (de { $low } a { $high })
study-could-be-luck = Podría ser casualidad.
study-too-few = Hay muy pocas guerras para saber si la rendición cambia de fecha.
study-shift-none = Las dos guerras de cada par acabaron en la misma estación.
study-shift-later = La República dura { $seasons } estaciones más de media (de { $low } a { $high }).
study-shift-sooner = La República cae { $seasons } estaciones antes de media (de { $low } a { $high }).
study-shift-unclear = La fecha de la rendición no cambia con claridad: la media es de { $seasons } estaciones (de { $low } a { $high }).
study-pair-counts = Semilla a semilla, la rendición llegó más tarde en { $later }, a la vez en { $same } y antes en { $sooner }.
study-censored = Una República que no se rinde cuenta como si durase hasta { $turn }, así que el efecto completo puede ser mayor.
study-median = Rendición mediana
study-median-exact = { $value } (intervalo: igual)
study-median-range = { $value } (de { $low } a { $high })
study-outlasts = La República resiste tras { $turn }
study-survives = No llega a rendirse
study-nationalists-win = Los sublevados ganan la partida
study-nationalists-give-up = Los sublevados abandonan
study-intervals = Entre paréntesis, intervalos del 95 %.
study-caveat = Estas cifras describen este juego y a sus jugadores automáticos, no la historia.
study-surrenders-title = Cuándo se rinde la República
study-surrenders-how = Proporción de guerras que acaban en cada estación. Los bigotes son intervalos del 95 %.
study-survival-title = La supervivencia de la República
study-survival-how = Proporción de guerras en que no se ha rendido al acabar cada estación. La banda es el intervalo del 95 %.
study-results-title = Niveles de victoria
study-results-how = El juego puntúa una guerra por la estación de la rendición (regla 2.5).
study-cities-title = Cuándo cae cada ciudad
study-cities-how = La estación en que la República la pierde para siempre. Las fechas son medianas.
study-map-title = Con qué frecuencia conserva la República cada hexágono
study-map-how = Al acabar cada estación. Tras una rendición, todo el mapa cuenta para el vencedor.
study-position-unfit = Esta posición no puede jugarse con esa hipótesis. { $cause }
study-war-is-over = Esa guerra ha terminado y no queda nada por jugar.
study-seeds-run-out = Las semillas pasarían de la mayor posible. Empieza por una más pequeña.
study-parts-differ = { $one } y { $other } no son partes de un mismo estudio: difieren en escenario, inicio, hipótesis, jugadores o versión.
study-parts-overlap = { $one } y { $other } se solapan, y habría guerras contadas dos veces. Semillas que están en ambos: { $seeds }.
study-part-unfinished = El estudio de { $path } está sin terminar. Se cuenta lo que tiene: { $done } de sus { $count } semillas.
study-rows-lost = { $path } debería tener las guerras de { $count } semillas y tiene las de { $done }. Semillas a las que les falta una fila: { $seeds }. El comando que lo creó las jugará de nuevo.
study-no-wars = Aún no ha terminado ninguna guerra, así que no hay nada de que informar.
study-goes-on = Se continúa el estudio de { $path }, que tenía { $done } de las { $count } semillas.
study-can-go-on = Las guerras ya jugadas se conservan, y el mismo comando continúa desde ahí.
study-backed-up = Los archivos que había están ahora en { $path }.
study-in-use = Otro estudio está escribiendo en { $path }. Espera a que termine o indica otra carpeta.
study-written = El informe está en { $path }, junto a games.csv.

## De dónde parte un estudio o una partida

study-rules-standard = Reglas estándar
study-rules-changed = Reglas modificadas
study-origin = Escenario: { $scenario }. Inicio: { $start }.
study-start-set-up = el despliegue de { $turn }
study-start-position = la posición «{ $name }»
study-start-file = el tablero de { $file } ({ $moment })
study-start-own = un tablero propio ({ $moment })
study-settings = En vigor en todo momento ({ $rules }): { $settings }.
study-settings-overridden = En vigor salvo que una hipótesis diga otra cosa ({ $rules }): { $settings }.
study-settings-none = Reglas: las del escenario.
study-settings-unknown = No hay instalado ningún escenario de ese nombre con el que comparar sus reglas.
study-more-differences = y { $count } más
study-what-if-sets = Ajustes de «{ $case }»: { $settings }.

## Por qué

why-title = Por qué
why-how = En cada par de cifras, la primera es la de la referencia.
why-too-few = Hay muy pocas guerras para saber por qué.
why-city = Guerras en que { $city } resiste hasta el final: { $shares }, un cambio de { $change }. Su caída se desplaza { $seasons } estaciones (de { $low } a { $high }).
why-no-city = Ninguna ciudad corre una suerte claramente mejor ni peor.
why-builds = Factores creados al año: { $kinds }.
why-no-builds = Ningún bando crea claramente más ni menos fuerzas de ningún tipo.
why-split = Guerras en que la República queda partida (entre { $cities }): { $shares }, un cambio de { $change }. Fecha mediana del corte: { $turns }.
why-no-split = La República nunca queda partida entre { $cities }.

## Frente a la historia

study-history-title = Frente a la historia
study-history-how = Las guerras junto a la real. Una ciudad cae cuando se pierde para siempre; el frente real es una aproximación.
measure-surrender-in = Rendición entre { $first } y { $last }
measure-surrender-by = Rendición en { $turn } o antes
measure-no-surrender = Sin rendición
measure-falls-first = { $cities } { $count ->
    [one] cae
    *[other] caen
    } antes que las demás ciudades
measure-lost-by = { $city } cae en { $turn } o antes
measure-real-order = El orden real: { $order }
measure-off-front = Hexágonos que difieren del frente real, de { $first } a { $last }
measure-changing-hands = Hexágonos que cambian de manos por estación, de { $first } a { $last }
measure-median-fall = Caída mediana de { $city }
measure-fitted = Calibrada
measure-yes = sí
measure-no = no
measures-fitted = Las reglas estándar del escenario se calibraron con las medidas así marcadas. Ahí el parecido es buscado y no prueba que el juego acierte.
measures-unmarked = Ninguna medida figura como calibrada: eso solo consta para las reglas estándar, desde el despliegue inicial.

## Todas las hipótesis

study-all-title = Todas las hipótesis
study-all-how = Ordenadas por el cambio en la supervivencia de la República. Si dos intervalos se solapan, el orden puede ser casual.
study-all-survival = Supervivencia
study-all-change = Cambio
study-left-out = Se omite lo que no puede jugarse desde este inicio: { $names }.
study-no-what-ifs = No hay ninguna hipótesis que pueda jugarse con este escenario y este inicio.

## La tabla de un estudio

table-no-header = Ninguna fila da los nombres de las columnas, como «seed,setting,…», separados por comas, puntos y comas o tabuladores.
table-missing-column = Falta la columna «{ $column }».
table-repeated-column = Hay dos columnas llamadas «{ $column }».
table-bad-number = La columna «{ $column }» contiene «{ $found }», que no es un número entero con todas sus cifras. Guarda la columna sin redondeo ni separador de miles.
table-bad-cell = La columna «{ $column }» contiene «{ $found }», que no encaja con este estudio o con el resto de la fila.
table-contradiction = La columna «{ $column }» contiene «{ $found }», pero el estudio y el resto de la fila dan «{ $expected }».
table-repeated-seed = Esta guerra de la semilla { $seed } ya está en la línea { $line }. O se ha copiado la fila, o una hoja de cálculo ha redondeado las semillas.
table-foreign-seeds = Tiene semillas que no son las de su study.ron: { $seeds }. O se han añadido filas, o una hoja de cálculo ha redondeado las semillas.
table-same-setting = Los dos lados de la comparación se llaman «{ $name }», así que sus filas no se distinguen una vez que otro programa ha guardado la tabla.

## The report

report-title = ¿Cuándo cae la República?
report-title-what-if = Hipótesis: { $name }
report-figures = Las cifras
report-method-title = Método
report-method = Frente { $version } jugó cada guerra hasta el final con las reglas del juego, sin ventajas para ningún bando. La semilla fija los dados y las decisiones de una guerra, así que el mismo estudio da siempre las mismas cifras. Un jugador de otro nivel daría otras.
report-statistics = Los intervalos solo tienen en cuenta el azar de los dados, no los defectos del modelo. Las proporciones llevan el intervalo de Wilson; las medianas, el de la prueba de los signos; y las medias, el de Student. Un cambio se mide entre las guerras de una misma semilla: en una proporción lleva el intervalo de Bonett y Price, y en estaciones, el de Student. Los motivos son las mayores diferencias cuyo intervalo excluye el cero. Muestran qué acompañó al cambio y, entre tantas, alguna será casual.

## Files

file-kind-history = una historia
file-kind-study = un estudio
file-unknown-baseline = No hay ninguna hipótesis «{ $name }» con la que comparar esta: ni junto a ella, ni en la carpeta del usuario, ni en el juego.
file-own-baseline = Una hipótesis no puede compararse consigo misma.
file-art = Esto no es un fondo de mapa como los que genera la herramienta, o supera sus límites.
form-date = «{ $text }» no es una fecha como 1937-06-19 ni un mes como 1936-11.
form-day = «{ $text }» no es un día de la operación, escrito como 1937-07-06.
form-place = { $text } no es una latitud y longitud cercana al mapa.

## The real war's screen

history-title = La guerra real
history-map-on = El mapa a { $date }
history-open = Ver esta estación en el mapa
history-none = No hay archivo de historia para el mapa de este escenario.
history-events = Sucesos
history-cities = Las ciudades de victoria
history-fell = cayó el { $date }
history-by-the-rules = Según las reglas del juego: { $outcome }
history-set-up = En qué difiere el inicio del juego
history-departures = El despliegue da estos al otro bando: { $hexes }.
history-hatched = Rayado: el despliegue del juego difiere.
history-changed = Rayado: cambió de manos en esta estación.
history-goes-with = Se muestra según { $town }
history-sources = Ciudades y fuentes
history-sources-note = Quién tenía cada ciudad a { $date }, cuándo cambió de manos y la fuente. Las fuentes suelen discrepar en un día o dos. Pulsa un suceso en el mapa para ver las suyas.
timeline-first = Al principio (Mayús y flecha izquierda)
timeline-back = Un paso atrás (flecha izquierda)
timeline-play = Reproducir (Espacio)
timeline-pause = Pausa (Espacio)
timeline-forward = Un paso adelante (flecha derecha)
timeline-last = Al final (Mayús y flecha derecha)
timeline-falls = La República pierde { $cities }.

## The replay's screen

replay-title = Repetición
replay-open = Repasar esta guerra
replay-short = Repasar
replay-map = Mapa
replay-beside = Junto a la historia
replay-charts = Gráficos
replay-chronicle = Exportar la crónica
replay-start = Antes de la primera orden
replay-order = orden { $at } de { $count }
replay-by-turn = Por turnos
replay-by-order = Por órdenes
replay-overlay = Frente real, { $date } (a trazos)
replay-dispatches = Qué ocurrió
replay-this-war = Esta guerra
replay-surrender = Rendición
replay-hexes = Hexágonos controlados
replay-factors = Factores en el mapa
replay-brps = BRP gastados hasta ahora
replay-losses = Factores perdidos hasta ahora
replay-real-republic = La República real
replay-take-over = Tomar el mando desde aquí
replay-take-over-about = Una partida nueva arranca en este momento y sustituye a la que esté abierta. ¿Qué bando diriges?
replay-both-sides = Ambos
replay-opponent = El ordenador dirige el otro como
replay-play-on = Seguir jugando
chronicle-lost = Bajas: { $kinds }.
chronicle-attack = { $side ->
    [Nationalist] Los sublevados atacan
    *[Republican] La República ataca
    } { $hex } con { $kinds }.
export-done = Exportado
export-open = Abrir
export-copy = Copiar la ruta
export-copied = Se ha copiado la ruta.

## The screen of many wars

study-tick = { $season ->
    [0] Prim
    [1] Ver
    [2] Oto
    *[3] Inv
    }
study-title = Estudio
wars-title = Muchas guerras
wars-menu = Muchas guerras e hipótesis
wars-from-here = Muchas guerras desde aquí
wars-about-1 = El ordenador juega la guerra muchas veces, cada una con otros dados, y cuenta en cuántas sigue en pie la República al empezar la guerra mundial. La real cayó cinco meses antes, en la primavera de 1939.
wars-about-2 = Para preguntar qué lo habría cambiado, elige una hipótesis a la derecha. Cada guerra se juega entonces dos veces, con el cambio y sin él, y verás cómo afecta a la suerte de la República y por qué.
wars-about-3 = Las respuestas describen este juego y a sus jugadores automáticos, no la historia. Pulsa cualquier barra de los resultados para ver una de sus guerras.
wars-tab-surrenders = Rendición
wars-tab-survival = Supervivencia
wars-tab-results = Victoria
wars-tab-cities = Ciudades
wars-tab-map = Mapa
wars-tab-history = Frente a la historia
wars-tab-all = Todas las hipótesis
wars-all-1 = ¿Qué pesó más? El ordenador juega todas las hipótesis, las del juego y las tuyas, con las mismas semillas, y las ordena por su efecto en la supervivencia de la República. Pulsa una para ver por qué; las demás páginas muestran entonces sus guerras.
wars-all-2 = Tarda varias veces más que una sola hipótesis. La clasificación se va formando según se juegan las guerras, y puedes detenerla y continuar más tarde. Elige a la derecha el inicio, los jugadores y cuántas.
wars-play-all = Jugar todas las hipótesis
wars-every-what-if = Todas
wars-every-note = Cada semilla se juega con «{ $rules }» y con cada hipótesis: { $count } en total.
wars-in-force = Ya en vigor: { $rules }.
wars-no-further-change = Sin más cambios
wars-against = Comparada con
wars-players = El ordenador juega como
wars-levels-note = Cada nivel juega mejor que el anterior y tarda mucho más.
wars-count = Cuántas
wars-first-seed = Primera semilla
wars-first-seed-tip = La semilla fija los dados de una guerra. Las mismas semillas dan el mismo estudio; otras, una muestra nueva.
wars-run = Jugar las guerras
wars-stop = Detener
wars-resume = Continuar
wars-progress = { $done } de { $count } jugadas
wars-export = Exportar el informe
wars-in-use = Se está jugando otro estudio, en otra ventana o en una pantalla anterior. Detenlo primero.
wars-not-stored = No hay dónde guardar las últimas guerras. Exporta el informe antes de salir, o habrá que jugarlas de nuevo.
wars-replace = ¿Empezar otro estudio?
wars-replace-about = El nuevo estudio sustituye a este:
wars-replace-export = Exportarlo y empezar
wars-replace-discard = Descartarlo y empezar
wars-click-to-watch = Pulsa para ver una de estas guerras.
wars-fetching = Jugando de nuevo esa guerra
wars-caption = Semilla { $seed } · { $case } · { $nationalist } contra { $republican }

## Starts, what-ifs and figures

pick-start = Inicio
pick-what-if = Hipótesis
pick-opening = { $turn }: toda la guerra
pick-this-game = Esta partida: { $turn }
pick-own = Tus propias cifras
pick-edit = Cambiar las cifras
figures-search = Buscar entre las cifras
figures-done = Hecho
figures-reset = Deshacer los cambios
figures-changed = Cambiadas: { $count }
figures-usual = normalmente { $value }
figures-on = sí
figures-off = no
figure-of-kind-counters = { $kind }: fichas en la guerra
figure-of-kind-cost = { $kind }: coste en BRP
figure-of-kind-factors = { $kind }: factores
figure-of-kind-movement = { $kind }: movimiento o alcance
figure-of-kind-training = { $kind }: adiestramiento
figure-of-event = Suceso: { $title }
figure-of-track = { $name }: al empezar
figure-classic = Las reglas tal como se imprimieron
figure-falangist-required = Solo los falangistas dan un reemplazo gratuito
figure-slow-advance = Entrar en un hexágono enemigo cuesta más
figure-combined-attrition = Atacar no impide el desgaste
figure-cities-hold = El desgaste no toma ciudades
figure-exhaustion = Una República que pierde se defiende peor
figure-fortification-dm = Defensa: añadido por fortificación
figure-nationalist-brp = BRP de los sublevados por turno
figure-republican-brp = BRP republicanos por turno
figure-nationalist-carry-over = BRP que pueden guardar los sublevados
figure-republican-carry-over = BRP que puede guardar la República
figure-nationalist-offensive-cost = BRP de los sublevados por factor atacante
figure-republican-offensive-cost = BRP republicanos por factor atacante
figure-nationalist-bombardment = Bombardeo de los sublevados en una invasión
figure-republican-bombardment = Bombardeo republicano en una invasión
figure-winter-level = Nivel del invierno
figure-victory-give-up-ratio = Proporción de factores con que abandonan los sublevados
figure-stacking-ground-units = Apilamiento: unidades terrestres por hexágono
figure-stacking-free-units = Apilamiento: unidades que no cuentan
figure-stacking-air-factors = Apilamiento: factores aéreos por ciudad
figure-movement-clear = Movimiento: coste de un hexágono llano
figure-movement-mountain = Movimiento: coste de una montaña
figure-movement-leaving-zone = Movimiento: añadido al salir de una zona de control
figure-movement-slow-advance = Movimiento: añadido por hexágono enemigo, si se aplica
figure-movement-overrun = Movimiento: añadido por arrollar
figure-movement-overrun-odds = Arrollamiento: proporción necesaria
figure-movement-overrun-mishap = Arrollamiento: dado máximo con bajas propias
figure-movement-armor-training = Adiestramiento necesario para arrollar o romper el frente
figure-movement-mountain-breakthrough = Movimiento perdido por una ruptura en montaña
figure-attack-full-offensive = Factores de una ofensiva total
figure-attack-untrained = Dado: añadido para atacantes sin adiestrar
figure-attack-second-round-training = Adiestramiento necesario para una segunda ronda
figure-attack-second-round = Dado: añadido en una segunda ronda
figure-attack-invasion-factors = Factores terrestres en una invasión
figure-attack-attrition = Dado: añadido al desgaste fuera del invierno
figure-defence-base = Defensa: multiplicador básico
figure-defence-mountain = Defensa: añadido en montaña
figure-defence-river = Defensa: añadido tras un río
figure-defence-invasion = Defensa: añadido contra una invasión
figure-defence-replacement = Defensa: añadido para reemplazos
figure-defence-isolated = Defensa: añadido por aislamiento
figure-defence-exploitation = Defensa: añadido contra blindados en explotación
figure-defence-deep-winter = Defensa: añadido en el invierno más duro
figure-defence-exhaustion = Defensa: añadido para una República agotada
figure-air-staging = Aire: hexágonos de un traslado
figure-air-airlift = Aire: alcance de un puente aéreo
figure-air-support = Aire: factores de apoyo por factor terrestre
figure-winter-stops-armor = Nivel de invierno que impide arrollar y explotar
figure-winter-caps-offensives = Nivel de invierno que limita las ofensivas
figure-winter-offensive-cap = Factores de una ofensiva limitada por el invierno
figure-winter-stops-offensives = Nivel de invierno que impide las ofensivas
figure-winter-weakens-infantry = Nivel de invierno que debilita a la infantería
figure-logistics-promotion = Coste de un ascenso
figure-logistics-partisan = BRP que resta cada factor guerrillero
figure-logistics-rail-units = Unidades por ferrocarril en cada turno
figure-logistics-naval-factors = Factores por mar en cada turno
figure-blocs-split = Los bloques de la República se separan en
figure-brigade-limit = Límite de factores soviéticos y de las Brigadas
figure-exhaustion-cities = Ciudades de victoria restantes al empezar el agotamiento
figure-settled-fronts = Se limitan los avances y ataques de cada bando por turno
figure-lifelines = Una ciudad de victoria necesita salida al mar
figure-will = La moral de la República se desgasta
figure-aims = Los objetivos del ordenador
figure-defence-lifeline = Defensa: añadido a una ciudad de victoria con salida al mar
figure-defence-blockade = Defensa: añadido a una ciudad de victoria sin ella
figure-fronts-opening-turns = Frentes: turnos en que el campo abierto es libre
figure-fronts-hexes = Frentes: hexágonos que toma un bando en su turno
figure-fronts-attacks = Frentes: ataques de un bando en su turno
figure-fronts-lines = Frentes: dos guarniciones cierran el hexágono intermedio
figure-will-start = Moral: al empezar
figure-will-shaken = Moral: con la que la República flaquea
figure-will-season = Moral: la que se pierde cada turno
figure-will-city-lost = Moral: pérdida por turno por ciudad de victoria perdida
figure-will-split = Moral: pérdida por turno por cada corte
figure-will-aid-factors = Moral: ventaja enemiga en factores extranjeros que cuesta 1
figure-will-unaided = Moral: pérdida por turno sin blindados ni aviones extranjeros
figure-will-offensive = Moral: la que da una ofensiva
figure-will-offensive-factors = Moral: factores terrestres de esa ofensiva
