<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="sights" tilewidth="115" tileheight="140" tilecount="20" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="56" height="140" source="scenery/carrier.png"/>
 </tile>
 <tile id="1">
  <image width="36" height="37" source="scenery/lighthouse.png"/>
 </tile>
 <tile id="2">
  <image width="58" height="49" source="scenery/wreck.png"/>
 </tile>
 <tile id="3">
  <image width="23" height="69" source="scenery/freighter.png"/>
 </tile>
 <tile id="4">
  <image width="26" height="36" source="scenery/whale.png"/>
 </tile>
 <tile id="5">
  <image width="41" height="38" source="scenery/temple.png"/>
 </tile>
 <tile id="6">
  <image width="24" height="36" source="scenery/hangar.png"/>
 </tile>
 <tile id="7">
  <image width="43" height="23" source="scenery/warehouse.png"/>
 </tile>
 <tile id="8">
  <image width="35" height="26" source="scenery/church.png"/>
 </tile>
 <tile id="9">
  <image width="53" height="26" source="scenery/crane.png"/>
 </tile>
 <tile id="10">
  <image width="48" height="48" source="scenery/rig.png"/>
 </tile>
 <tile id="11">
  <image width="37" height="33" source="scenery/radar.png"/>
 </tile>
 <tile id="12">
  <image width="55" height="45" source="scenery/works.png"/>
 </tile>
 <tile id="13">
  <image width="52" height="41" source="scenery/hill.png"/>
 </tile>
 <tile id="14">
  <image width="55" height="43" source="scenery/peak.png"/>
 </tile>
 <tile id="15">
  <image width="115" height="87" source="scenery/volcano.png"/>
 </tile>
 <tile id="16">
  <image width="87" height="49" source="scenery/cloud-1.png"/>
 </tile>
 <tile id="17">
  <image width="66" height="36" source="scenery/cloud-shadow-1.png"/>
 </tile>
 <tile id="18">
  <image width="65" height="27" source="scenery/cloud-2.png"/>
 </tile>
 <tile id="19">
  <image width="48" height="20" source="scenery/cloud-shadow-2.png"/>
 </tile>
</tileset>
