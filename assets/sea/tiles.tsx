<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="sea" tilewidth="16" tileheight="16" tilecount="340" columns="20">
 <image source="tiles.png" width="320" height="272"/>
 <tile id="0">
  <animation>
   <frame tileid="0" duration="200"/>
   <frame tileid="1" duration="200"/>
   <frame tileid="2" duration="200"/>
   <frame tileid="3" duration="200"/>
  </animation>
 </tile>
 <tile id="4">
  <animation>
   <frame tileid="4" duration="200"/>
   <frame tileid="5" duration="200"/>
   <frame tileid="6" duration="200"/>
   <frame tileid="7" duration="200"/>
  </animation>
 </tile>
 <tile id="8">
  <animation>
   <frame tileid="8" duration="200"/>
   <frame tileid="9" duration="200"/>
   <frame tileid="10" duration="200"/>
   <frame tileid="11" duration="200"/>
  </animation>
 </tile>
 <tile id="12">
  <animation>
   <frame tileid="12" duration="200"/>
   <frame tileid="13" duration="200"/>
   <frame tileid="14" duration="200"/>
   <frame tileid="15" duration="200"/>
  </animation>
 </tile>
 <tile id="16">
  <animation>
   <frame tileid="16" duration="400"/>
   <frame tileid="17" duration="400"/>
   <frame tileid="18" duration="400"/>
   <frame tileid="19" duration="400"/>
  </animation>
 </tile>
 <tile id="20">
  <animation>
   <frame tileid="20" duration="400"/>
   <frame tileid="21" duration="400"/>
   <frame tileid="22" duration="400"/>
   <frame tileid="23" duration="400"/>
  </animation>
 </tile>
 <tile id="24">
  <animation>
   <frame tileid="24" duration="400"/>
   <frame tileid="25" duration="400"/>
   <frame tileid="26" duration="400"/>
   <frame tileid="27" duration="400"/>
  </animation>
 </tile>
 <tile id="28">
  <animation>
   <frame tileid="28" duration="400"/>
   <frame tileid="29" duration="400"/>
   <frame tileid="30" duration="400"/>
   <frame tileid="31" duration="400"/>
  </animation>
 </tile>
</tileset>
