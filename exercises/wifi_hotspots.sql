CREATE TABLE Operator (OpId int PRIMARY KEY, Operator text, Helpline text);
CREATE TABLE Venue (Id int PRIMARY KEY, Name text, Type text, District text);
CREATE TABLE Hotspot (Id int PRIMARY KEY, SSID text, Venue int REFERENCES Venue(Id), Operator int REFERENCES Operator(OpId), Mbps int, RangeM int, MaxUsers int, Installed int, Free int, Security text);
CREATE TABLE Device (MAC text PRIMARY KEY, OwnerName text, Type text, OS text);
CREATE TABLE Connection (Id int PRIMARY KEY, Hotspot int REFERENCES Hotspot(Id), Device text REFERENCES Device(MAC), Minutes int, DownMB real, UpMB real, Day text);
INSERT INTO Operator VALUES (1,'Airlume','555-0101'),(2,'Wavecroft','555-0177');
INSERT INTO Venue VALUES (1,'Copper Kettle','Cafe','Docklands'),(2,'Reading Hall','Library','Uptown');
INSERT INTO Hotspot VALUES (1,'KettleGuest',1,1,100,30,40,2019,1,'WPA2'),(2,'HallNet',2,2,300,60,150,2022,0,'WPA3');
INSERT INTO Device VALUES ('A1','Nora Quill','Laptop','Linux'),('B2','Ivo Marsh','Tablet','Android');
INSERT INTO Connection VALUES (1,1,'A1',45,300,20,'Monday'),(2,2,'B2',120,900,75,'Sunday');

-- ? What are the SSIDs and Mbps of the free hotspots in the Docklands district?
-- ? Give the network names and speeds of the hotspots that cost nothing to use in Docklands.
SELECT T1.SSID, T1.Mbps FROM Hotspot AS T1 JOIN Venue AS T2 ON T1.Venue = T2.Id WHERE T1.Free = 1 AND T2.District = 'Docklands';

-- ? Find the name and helpline of the operator with the most hotspots.
-- ? Which provider runs the largest number of access points? Give its name and support number.
SELECT T1.Operator, T1.Helpline FROM Operator AS T1 JOIN Hotspot AS T2 ON T1.OpId = T2.Operator GROUP BY T1.OpId ORDER BY count(*) DESC LIMIT 1;

-- ? Which hotspot has the highest max users? Show its SSID and security.
-- ? What are the network name and the security of the hotspot that can serve the most users?
SELECT SSID, Security FROM Hotspot ORDER BY MaxUsers DESC LIMIT 1;

-- ? List the owner names of devices that had a connection in a venue of type Library.
-- ? Whose devices have gone online at a library?
SELECT T1.OwnerName FROM Device AS T1 JOIN Connection AS T2 ON T1.MAC = T2.Device JOIN Hotspot AS T3 ON T2.Hotspot = T3.Id JOIN Venue AS T4 ON T3.Venue = T4.Id WHERE T4.Type = 'Library';

-- ? What is the average number of minutes of connections from devices of type Laptop?
-- ? How long do laptops stay connected on average?
SELECT avg(T1.Minutes) FROM Connection AS T1 JOIN Device AS T2 ON T1.Device = T2.MAC WHERE T2.Type = 'Laptop';

-- ? Show the names and districts of the venues that do not have any hotspot.
-- ? Which places are without wifi access points, and in which district is each?
SELECT Name, District FROM Venue WHERE Id NOT IN (SELECT Venue FROM Hotspot);

-- ? For each venue type, give the number of hotspots installed after 2020.
-- ? Show each kind of place and how many hotspots were put in there later than 2020.
SELECT T1.Type, count(*) FROM Venue AS T1 JOIN Hotspot AS T2 ON T1.Id = T2.Venue WHERE T2.Installed > 2020 GROUP BY T1.Type;

-- ? Find the MACs of devices with connections on both Monday and Sunday.
-- ? What are the hardware addresses of the devices that connected on a Monday and also on a Sunday?
SELECT Device FROM Connection WHERE Day = 'Monday' INTERSECT SELECT Device FROM Connection WHERE Day = 'Sunday';

-- ? Give the day and the down MB plus up MB of each connection to HallNet.
-- ? For connections to the network "HallNet", show the day and the downloaded and uploaded data added together.
SELECT T1.Day, T1.DownMB + T1.UpMB FROM Connection AS T1 JOIN Hotspot AS T2 ON T1.Hotspot = T2.Id WHERE T2.SSID = 'HallNet';

-- ? What is the venue name of the Airlume hotspot with the longest range?
-- ? Of the hotspots run by Airlume, where is the one that reaches furthest? Give the name of the place.
SELECT T1.Name FROM Venue AS T1 JOIN Hotspot AS T2 ON T1.Id = T2.Venue JOIN Operator AS T3 ON T2.Operator = T3.OpId WHERE T3.Operator = 'Airlume' ORDER BY T2.RangeM DESC LIMIT 1;

-- ? Which hotspots have more than 10 connections? List the id, SSID and the count.
-- ? Show the ids and network names of hotspots connected to over 10 times, with the number of times.
SELECT T1.Id, T1.SSID, count(*) FROM Hotspot AS T1 JOIN Connection AS T2 ON T1.Id = T2.Hotspot GROUP BY T1.Id HAVING count(*) > 10;

-- ? Find the SSIDs of hotspots with Mbps greater than all of the free hotspots.
-- ? Which networks are faster than every free one?
SELECT SSID FROM Hotspot WHERE Mbps > (SELECT max(Mbps) FROM Hotspot WHERE Free = 1);

-- ? What are the operator names that have no hotspot with WPA2 security?
-- ? Which providers do not use WPA2 on any of their access points?
SELECT Operator FROM Operator WHERE OpId NOT IN (SELECT Operator FROM Hotspot WHERE Security = 'WPA2');

-- ? Show the SSID and operator name of hotspots whose security is not WPA2.
-- ? For access points secured with something other than WPA2, list the network name and who runs it.
SELECT T1.SSID, T2.Operator FROM Hotspot AS T1 JOIN Operator AS T2 ON T1.Operator = T2.OpId WHERE T1.Security != 'WPA2';

-- ? What is the total down MB of all connections at the venue Copper Kettle?
-- ? How much data was downloaded altogether at Copper Kettle?
SELECT sum(T1.DownMB) FROM Connection AS T1 JOIN Hotspot AS T2 ON T1.Hotspot = T2.Id JOIN Venue AS T3 ON T2.Venue = T3.Id WHERE T3.Name = 'Copper Kettle';

-- ? How many venues have at least two free hotspots?
-- ? Count the places that offer two or more free access points.
SELECT count(*) FROM (SELECT Venue FROM Hotspot WHERE Free = 1 GROUP BY Venue HAVING count(*) >= 2);

-- ? Which OS has the most connections?
-- ? Find the operating system whose devices connected most often.
SELECT T1.OS FROM Device AS T1 JOIN Connection AS T2 ON T1.MAC = T2.Device GROUP BY T1.OS ORDER BY count(*) DESC LIMIT 1;

-- ? List the venue names that have an Airlume hotspot but not a Wavecroft hotspot.
-- ? Which places are served by Airlume and not by Wavecroft?
SELECT T1.Name FROM Venue AS T1 JOIN Hotspot AS T2 ON T1.Id = T2.Venue JOIN Operator AS T3 ON T2.Operator = T3.OpId WHERE T3.Operator = 'Airlume' EXCEPT SELECT T1.Name FROM Venue AS T1 JOIN Hotspot AS T2 ON T1.Id = T2.Venue JOIN Operator AS T3 ON T2.Operator = T3.OpId WHERE T3.Operator = 'Wavecroft';

-- ? Show the venue name, SSID and range of all hotspots, ordered by installed year descending.
-- ? From the newest hotspot to the oldest, list the place's name, the network name and how far it reaches.
SELECT T1.Name, T2.SSID, T2.RangeM FROM Venue AS T1 JOIN Hotspot AS T2 ON T1.Id = T2.Venue ORDER BY T2.Installed DESC;

-- ? What are the different SSIDs that the devices of Nora Quill connected to?
-- ? Which networks has Nora Quill used? Do not repeat any name.
SELECT DISTINCT T1.SSID FROM Hotspot AS T1 JOIN Connection AS T2 ON T1.Id = T2.Hotspot JOIN Device AS T3 ON T2.Device = T3.MAC WHERE T3.OwnerName = 'Nora Quill';

-- ? Which operators have an average Mbps between 50 and 200?
-- ? Name the providers whose hotspots have a mean speed from 50 to 200.
SELECT T1.Operator FROM Operator AS T1 JOIN Hotspot AS T2 ON T1.OpId = T2.Operator GROUP BY T1.OpId HAVING avg(T2.Mbps) BETWEEN 50 AND 200;

-- ? How many hotspots with Mbps of at least 100 are in a Cafe or a Library?
-- ? Count the access points located in either a cafe or a library and having a speed of 100 or more.
SELECT count(*) FROM Hotspot AS T1 JOIN Venue AS T2 ON T1.Venue = T2.Id WHERE T1.Mbps >= 100 AND (T2.Type = 'Cafe' OR T2.Type = 'Library');

-- ? Give the owner name and type of the device with the longest connection.
-- ? Who stayed online the longest in one go, and on what kind of device?
SELECT T1.OwnerName, T1.Type FROM Device AS T1 JOIN Connection AS T2 ON T1.MAC = T2.Device ORDER BY T2.Minutes DESC LIMIT 1;

-- ? Give the owner name and type of the device with the highest total minutes of connection.
-- ? Adding all its connections up, which device was online longest? Show its owner and its kind.
SELECT T1.OwnerName, T1.Type FROM Device AS T1 JOIN Connection AS T2 ON T1.MAC = T2.Device GROUP BY T1.MAC ORDER BY sum(T2.Minutes) DESC LIMIT 1;

-- ? Find the names of venues that are in Uptown or have more than 3 hotspots.
-- ? Which places either lie in the "Uptown" district or have over 3 access points?
SELECT Name FROM Venue WHERE District = 'Uptown' UNION SELECT T1.Name FROM Venue AS T1 JOIN Hotspot AS T2 ON T1.Id = T2.Venue GROUP BY T1.Id HAVING count(*) > 3;

-- ? How many Android devices have no connection?
-- ? Count the devices running Android that never connected to a hotspot.
SELECT count(*) FROM Device WHERE OS = 'Android' AND MAC NOT IN (SELECT Device FROM Connection);

-- ? For each hotspot id, show the maximum up MB and the minimum minutes.
-- ? List the id of each hotspot with its largest upload and its shortest connection time.
SELECT Hotspot, max(UpMB), min(Minutes) FROM Connection GROUP BY Hotspot;

-- ? What are the helplines of operators having a hotspot with 'Guest' in its SSID?
-- ? Find the support numbers of the providers of networks whose name contains Guest.
SELECT T1.Helpline FROM Operator AS T1 JOIN Hotspot AS T2 ON T1.OpId = T2.Operator WHERE T2.SSID LIKE '%Guest%';

-- ? List the SSID, max users and installed year of the four hotspots with the lowest Mbps.
-- ? For the four slowest hotspots, what are the network name, the user limit and the year of installation?
SELECT SSID, MaxUsers, Installed FROM Hotspot ORDER BY Mbps LIMIT 4;

-- ? For each district, how many distinct devices have connected?
-- ? Show every district and the number of different devices that used a hotspot there.
SELECT T1.District, count(DISTINCT T3.Device) FROM Venue AS T1 JOIN Hotspot AS T2 ON T1.Id = T2.Venue JOIN Connection AS T3 ON T2.Id = T3.Hotspot GROUP BY T1.District;

-- ? What are the SSIDs of hotspots with no connection from a Tablet?
-- ? Which networks have never been used by a tablet?
SELECT SSID FROM Hotspot WHERE Id NOT IN (SELECT T1.Hotspot FROM Connection AS T1 JOIN Device AS T2 ON T1.Device = T2.MAC WHERE T2.Type = 'Tablet');

-- ? On which day did Wavecroft hotspots have the most connections, and how many?
-- ? Find the busiest day by number of connections for the provider Wavecroft, along with that number.
SELECT T1.Day, count(*) FROM Connection AS T1 JOIN Hotspot AS T2 ON T1.Hotspot = T2.Id JOIN Operator AS T3 ON T2.Operator = T3.OpId WHERE T3.Operator = 'Wavecroft' GROUP BY T1.Day ORDER BY count(*) DESC LIMIT 1;
