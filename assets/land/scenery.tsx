<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="scenery" tilewidth="112" tileheight="112" tilecount="40" columns="8">
 <tileoffset x="-40" y="24"/>
 <image source="scenery.png" width="896" height="560"/>
 <tile id="0"><objectgroup draworder="index"><object id="1" x="52" y="78" width="8" height="4"><ellipse/></object></objectgroup></tile>
 <tile id="1"><objectgroup draworder="index"><object id="1" x="52" y="78" width="8" height="4"><ellipse/></object></objectgroup></tile>
 <tile id="2"><objectgroup draworder="index"><object id="1" x="51" y="78" width="10" height="4"><ellipse/></object></objectgroup></tile>
 <tile id="3"><objectgroup draworder="index"><object id="1" x="45" y="74" width="22" height="12"><ellipse/></object></objectgroup></tile>
 <tile id="4"><objectgroup draworder="index"><object id="1" x="45" y="74" width="22" height="12"><ellipse/></object></objectgroup></tile>
 <tile id="6"><objectgroup draworder="index"><object id="1" x="46" y="75" width="20" height="10"><ellipse/></object></objectgroup></tile>
 <tile id="7"><objectgroup draworder="index"><object id="1" x="43" y="73" width="26" height="14"><ellipse/></object></objectgroup></tile>
 <tile id="8"><objectgroup draworder="index"><object id="1" x="0" y="0"><polygon points="51,74 67,82 61,86 45,78"/></object></objectgroup></tile>
 <tile id="9"><objectgroup draworder="index"><object id="1" x="0" y="0"><polygon points="61,74 67,78 51,86 45,82"/></object></objectgroup></tile>
 <tile id="10"><objectgroup draworder="index"><object id="1" x="50" y="77" width="12" height="6"><ellipse/></object></objectgroup></tile>
 <tile id="11"><objectgroup draworder="index"><object id="1" x="0" y="0"><polygon points="55,71 73,81 57,89 39,79"/></object></objectgroup></tile>
 <tile id="12"><objectgroup draworder="index"><object id="1" x="0" y="0"><polygon points="48,66 83,84 64,94 29,76"/></object></objectgroup></tile>
 <tile id="13"><objectgroup draworder="index"><object id="1" x="44" y="74" width="24" height="12"><ellipse/></object></objectgroup></tile>
 <tile id="14"><objectgroup draworder="index"><object id="1" x="0" y="0"><polygon points="56,75 66,80 56,85 46,80"/></object></objectgroup></tile>
 <tile id="15"><objectgroup draworder="index"><object id="1" x="0" y="0"><polygon points="56,75 66,80 56,85 46,80"/></object></objectgroup></tile>
 <tile id="16"><objectgroup draworder="index"><object id="1" x="0" y="0"><polygon points="56,72 72,80 56,88 40,80"/></object></objectgroup></tile>
 <tile id="17"><objectgroup draworder="index"><object id="1" x="0" y="0"><polygon points="56,72 72,80 56,88 40,80"/></object></objectgroup></tile>
 <tile id="18"><objectgroup draworder="index"><object id="1" x="0" y="0"><polygon points="56,71 74,80 56,89 38,80"/></object></objectgroup></tile>
 <tile id="19"><objectgroup draworder="index"><object id="1" x="0" y="0"><polygon points="56,56 104,80 56,104 8,80"/></object></objectgroup></tile>
 <tile id="20"><objectgroup draworder="index"><object id="1" x="53" y="78" width="6" height="4"><ellipse/></object></objectgroup></tile>
 <tile id="21"><objectgroup draworder="index"><object id="1" x="44" y="74" width="24" height="12"><ellipse/></object></objectgroup></tile>
 <tile id="22"><objectgroup draworder="index"><object id="1" x="44" y="74" width="24" height="12"><ellipse/></object></objectgroup></tile>
 <tile id="23"><objectgroup draworder="index"><object id="1" x="49" y="77" width="14" height="6"><ellipse/></object></objectgroup></tile>
 <tile id="24"><objectgroup draworder="index"><object id="1" x="0" y="0"><polygon points="56,72 72,80 56,88 40,80"/></object></objectgroup></tile>
 <tile id="25"><objectgroup draworder="index"><object id="1" x="0" y="0"><polygon points="52,74 68,82 60,86 44,78"/></object></objectgroup></tile>
 <tile id="26"><objectgroup draworder="index"><object id="1" x="0" y="0"><polygon points="60,74 68,78 52,86 44,82"/></object></objectgroup></tile>
 <tile id="27"><objectgroup draworder="index"><object id="1" x="0" y="0"><polygon points="55,73 71,81 57,87 41,79"/></object></objectgroup></tile>
 <tile id="28"><objectgroup draworder="index"><object id="1" x="0" y="0"><polygon points="56,66 85,80 56,94 27,80"/></object></objectgroup></tile>
 <tile id="29"><objectgroup draworder="index"><object id="1" x="0" y="0"><polygon points="53,74 69,82 59,86 43,78"/></object></objectgroup></tile>
 <tile id="30"><objectgroup draworder="index"><object id="1" x="0" y="0"><polygon points="59,74 69,78 53,86 43,82"/></object></objectgroup></tile>
 <tile id="31"><objectgroup draworder="index"><object id="1" x="0" y="0"><polygon points="56,72 73,80 56,88 39,80"/></object></objectgroup></tile>
 <tile id="32"><objectgroup draworder="index"><object id="1" x="45" y="74" width="22" height="12"><ellipse/></object></objectgroup></tile>
 <tile id="33"><objectgroup draworder="index"><object id="1" x="45" y="74" width="22" height="12"><ellipse/></object></objectgroup></tile>
 <tile id="34"><objectgroup draworder="index"><object id="1" x="52" y="78" width="8" height="4"><ellipse/></object></objectgroup></tile>
 <tile id="35"><objectgroup draworder="index"><object id="1" x="44" y="74" width="24" height="12"><ellipse/></object></objectgroup></tile>
 <tile id="36"><objectgroup draworder="index"><object id="1" x="53" y="78" width="6" height="4"><ellipse/></object></objectgroup></tile>
</tileset>
