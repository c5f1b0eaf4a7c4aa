## Archivos enteros

file-kind-save = una partida guardada
file-kind-scenario = un escenario
file-kind-map = un mapa
file-kind-position = una posición
file-kind-battle = una batalla
file-kind-what-if = una hipótesis
file-kind-settings = un archivo de ajustes
file-not-found = No existe ese archivo.
file-cannot-read = No se puede leer el archivo: { $why }.
file-cannot-write = No se puede escribir el archivo: { $why }. Lo que había sigue intacto.
io-no-folder = su carpeta no existe
io-is-folder = es una carpeta
io-denied = no hay permiso
io-disk-full = el disco está lleno
file-too-large = El archivo es demasiado grande: el límite es de { $megabytes } MB.
file-too-deep = Hay demasiados paréntesis anidados: el límite es { $limit }.
file-empty = El archivo está vacío.
file-foreign = Este archivo no es de Frente.
file-wrong-kind = Esto es { $found }, no { $expected }.
file-newer = El archivo es de una versión más reciente de Frente (formato { $version }; esta lee hasta el { $known }). Actualiza el juego para abrirlo.
file-truncated = El archivo termina antes de tiempo: está truncado, o queda un paréntesis o unas comillas sin cerrar.
file-encoding = El archivo mezcla codificaciones, contiene bytes nulos o está en UTF-16 sin marca de orden de bytes. Ábrelo en un editor de texto, revisa los acentos y guárdalo como UTF-8.
file-damaged = La partida guardada está dañada.
file-name-built-in = Un archivo incorporado al juego ya tiene este nombre. Elige otro.
file-name-alike = { $name } cuenta como el mismo nombre. Al guardar se sustituye.
file-did-you-mean = ¿Querías decir «{ $nearest }»?
file-valid-are = Aquí valen: { $valid }.

## Notación

file-unknown-field = No existe el campo «{ $text }».
file-unknown-word = «{ $text }» no significa nada aquí.
file-missing-field = Falta el campo «{ $field }».
file-repeated-field = El campo «{ $field }» aparece dos veces.
file-unreadable = Esto no se puede leer ({ $detail }).
file-unknown-map = No hay ningún mapa «{ $name }» junto al escenario, en la carpeta del usuario ni en el juego.
syntax-comma = Falta una coma o un cierre de paréntesis.
syntax-colon = Faltan los dos puntos tras el nombre del campo.
syntax-whole-number = Aquí va un número entero.
syntax-number-in-range = El número es demasiado grande o demasiado pequeño.
syntax-switch = Aquí va true o false.
syntax-text = Aquí va un texto entre comillas dobles rectas, como "Madrid".
syntax-paired-quotes = En esta línea hay unas comillas sin pareja. Ponlas a ambos lados del texto, y escribe \" para las que vayan dentro.
syntax-straight-quotes = Hay unas comillas tipográficas donde deben ir rectas (").
syntax-double-quotes = Un texto no puede ir entre comillas simples: usa las dobles rectas (").
syntax-opening-bracket = En esta línea se cierra un corchete o una llave que no se ha abierto.
syntax-lost-bracket = Aquí falta cerrar un paréntesis, corchete o llave que se abre en la línea { $line }.
syntax-word = Aquí va el nombre de un campo o una palabra sin comillas, como Republican.
syntax-list = Aquí va una lista entre corchetes.
syntax-record = Aquí va algo entre paréntesis.
syntax-label = Aquí van textos por idioma, como {"{"}"en": "Legion", "es": "Legión"{"}"}.
syntax-end = Hay texto tras el último paréntesis.

## Escenarios, mapas y posiciones

definition-unknown = No existe { $noun ->
        [hex] el hexágono
        [kind] el tipo de unidad
        [aims] el conjunto de objetivos
        [counter] la ficha
        [bloc] el bloque
        [country] el país
        [town] la ciudad
        [history] la historia
        [event] el suceso
        [choice] la opción
        [track] el marcador
        [place] el lugar
       *[region] la región
    } «{ $text }».
definition-too-many = Hay { $count } { $noun ->
        [hex] hexágonos
        [kind] tipos de unidad
        [counter] fichas
        [bloc] bloques
        [country] países
        [turn] turnos
        [event] sucesos
        [track] marcadores
        [army] ejércitos
        [place] lugares
        [formation] mandos
        [row] filas
        [column] columnas
        [character] caracteres
       *[entry] entradas
    }, y el límite es { $limit }.
definition-twice = «{ $text }» aparece dos veces.
definition-empty = Esto no puede estar vacío.
definition-out-of-range = { $value } está fuera de rango: puede ir de { $least } a { $most }.
definition-still-to-come = El suceso «{ $event }» tiene fecha posterior al turno en que empieza el juego. Enumera solo los ya ocurridos.
definition-not-ascending = «{ $text }» está fuera de orden: cada valor debe ser posterior o mayor que el anterior.
definition-row-length = La fila tiene { $cells } casillas, pero la tabla tiene { $columns } columnas.
definition-outside-calendar = { $turn } queda fuera del escenario, que va de { $first } a { $last }.
definition-results-end-early = «by_turn» termina en { $row }, pero la guerra puede durar hasta { $last }. Añade una fila para { $last }; mientras tanto, una rendición posterior cuenta como si fuera en { $row }.
definition-not-adjacent = { $one } y { $other } no se tocan.
definition-not-a-city = { $hex } no es una ciudad, y aquí solo valen ciudades.
definition-wrong-side = «{ $text }» pertenece al otro bando.
definition-not-for-this-arm = Una unidad de esta arma no puede tener este campo.
definition-unlike = «{ $text }» no puede sustituir a la ficha anterior: debe ser otro tipo de unidad terrestre, con el mismo bando, bloque y apilamiento.
definition-not-also-in = «{ $text }» debe figurar también en «{ $list }».
definition-not-partisans = «{ $text }» debe ser un tipo republicano del arma Partisan, y no figurar entre los perdidos.
definition-too-few-partisans = Hay { $partisans } fichas de guerrilleros para { $veterans } de veteranos: aumenta su «reserve».
definition-source-without-supply = El suministro de una fuente es Full o Limited.
definition-game-is-over = Una posición no puede empezar con la partida terminada.
definition-gone = { $unit } está en el mapa, y a la vez eliminada o retrasada.
definition-not-arrived = { $unit } aún no ha llegado en este turno.
definition-in-enemy-hex = { $unit } está en { $hex }, que es del enemigo.
definition-overstacked = { $hex } supera el límite de apilamiento: no cabe { $unit }.
definition-outside-city = { $unit } es una unidad aérea, y { $hex } no es una ciudad.
definition-marked-off-map = { $unit } figura como fogueada o aislada, pero no es una unidad terrestre en el mapa.
definition-collapsed = { $unit } pertenece a un ejército que se ha derrumbado, como indica cualquier guerrillero en el mapa.
definition-circle = «{ $event }» no puede ocurrir nunca: depende de un círculo de sucesos que se esperan unos a otros.
definition-no-sure-choice = «{ $event }» podría quedarse sin ninguna opción posible. Deja al menos una sin needs.
definition-not-lasting = Aquí solo cabe un efecto duradero, y este no lo es.
definition-choice-missing = «{ $event }» tiene opciones: indica cuál se eligió.
form-hex-number = «{ $text }» no es un número de hexágono como V12 o AA9.
form-hex-name = «{ $text }» no sirve como nombre de hexágono: un nombre no lleva comas ni parece un número de hexágono.
form-id = «{ $text }» no sirve como identificador: empieza por una letra y usa solo letras, cifras y guiones.
form-text = «{ $text }» contiene un salto de línea, un tabulador u otro carácter de control.
form-turn = «{ $text }» no es una estación y un año, como «Summer 1936».
form-colour = «{ $text }» no es un color como «#3b6291».
form-odds = «{ $text }» no es una proporción como 2:1.
form-factors = «{ $text }» no es un número de factores de 1 en adelante.
form-combat-result = «{ $text }» no es un resultado de combate: A, a, Ex, de Ex-1 a Ex-9, d o D.
form-air-result = «{ $text }» no es un resultado de combate aéreo como 1/2.
form-attrition-result = «{ $text }» no es un resultado de desgaste como 2C, 2C1H o un guion.

## Opciones y cifras por su nombre

setting-unknown = No existe la opción o cifra «{ $name }».
setting-bad-value = { $name } admite { $takes }, no «{ $text }».
setting-takes-switch = true o false
setting-takes-number = un número entero de { $least } a { $most }
setting-takes-turn = un turno como «Summer 1937», o «never»
setting-takes-choice = uno de estos: { $names }
setting-unsound = El escenario no es coherente con estos ajustes. { $causes }

## Partidas guardadas

snapshot-unknown-name = El tablero nombra «{ $name }», que no está en su escenario.
snapshot-misplaced = { $unit } no puede estar donde lo pone el tablero.
snapshot-stuck = La fase o la decisión pendiente no encaja con el tablero.
