<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="tiles" tilewidth="16" tileheight="16" tilecount="96" columns="16">
 <image source="art/tiles.png" width="256" height="96"/>
 <tile id="16"><objectgroup><object id="1" x="0" y="0"><polygon points="0,16 16,0 16,16"/></object></objectgroup></tile>
 <tile id="17"><objectgroup><object id="1" x="0" y="0"><polygon points="0,0 16,16 0,16"/></object></objectgroup></tile>
 <tile id="23"><properties><property name="hurts" type="bool" value="true"/></properties></tile>
 <tile id="29"><properties><property name="hurts" type="bool" value="true"/></properties></tile>
 <tile id="30"><properties><property name="hurts" type="bool" value="true"/></properties><animation><frame tileid="30" duration="400"/><frame tileid="31" duration="400"/></animation></tile>
 <tile id="48"><objectgroup><object id="1" x="0" y="0"><polygon points="0,16 16,0 16,16"/></object></objectgroup></tile>
 <tile id="49"><objectgroup><object id="1" x="0" y="0"><polygon points="0,0 16,16 0,16"/></object></objectgroup></tile>
 <tile id="55"><properties><property name="hurts" type="bool" value="true"/></properties></tile>
 <tile id="61"><properties><property name="hurts" type="bool" value="true"/></properties></tile>
 <tile id="62"><properties><property name="hurts" type="bool" value="true"/></properties><animation><frame tileid="62" duration="400"/><frame tileid="63" duration="400"/></animation></tile>
 <tile id="80"><objectgroup><object id="1" x="0" y="0"><polygon points="0,16 16,0 16,16"/></object></objectgroup></tile>
 <tile id="81"><objectgroup><object id="1" x="0" y="0"><polygon points="0,0 16,16 0,16"/></object></objectgroup></tile>
 <tile id="87"><properties><property name="hurts" type="bool" value="true"/></properties></tile>
 <tile id="93"><properties><property name="hurts" type="bool" value="true"/></properties></tile>
 <tile id="94"><properties><property name="hurts" type="bool" value="true"/></properties><animation><frame tileid="94" duration="400"/><frame tileid="95" duration="400"/></animation></tile>
</tileset>
