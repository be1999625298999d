CREATE TABLE Cluster (ClusterId int PRIMARY KEY, Name text, Richness int, RadiusMpc real, Redshift real, GasTempKev real);
CREATE TABLE Galaxy (GalId int PRIMARY KEY, CatNo text, Nickname text, MemberOf int REFERENCES Cluster(ClusterId), Morphology text, Redshift real, DiamKly int, StellarMass real, NumArms int, Barred text);
CREATE TABLE Supernova (Id int PRIMARY KEY, Designation text, Host int REFERENCES Galaxy(GalId), Type text, PeakMag real, Yr int, DaysVisible int, Finder text);
CREATE TABLE Orbit (Satellite int REFERENCES Galaxy(GalId), Parent int REFERENCES Galaxy(GalId), SepKly int, SpeedKms int);
INSERT INTO Cluster VALUES (1,'Lyra Cloud',2,1.8,0.012,2.4),(2,'Great Anvil',4,3.1,0.054,8.2);
INSERT INTO Galaxy VALUES (1,'GC 410','Silver Wheel',1,'Spiral',0.011,120,64,4,'T'),(2,'GC 77','Little Smudge',1,'Dwarf Irregular',0.012,9,0.4,0,'F'),(3,'GC 902','Amber Egg',2,'Elliptical',0.055,210,380,0,'F');
INSERT INTO Supernova VALUES (1,'SN 1994q',1,'Ia',11.8,1994,240,'Rosa Tell'),(2,'SN 2016c',3,'II',16.2,2016,95,'Kenji Aral');
INSERT INTO Orbit VALUES (2,1,160,290);

-- ? What is the redshift of the galaxy nicknamed Silver Wheel?
-- ? Give the Silver Wheel galaxy's redshift.
SELECT Redshift FROM Galaxy WHERE Nickname = 'Silver Wheel';

-- ? What is the redshift of the cluster that the Silver Wheel is a member of?
-- ? Give the redshift of the Silver Wheel galaxy's cluster.
SELECT T1.Redshift FROM Cluster AS T1 JOIN Galaxy AS T2 ON T1.ClusterId = T2.MemberOf WHERE T2.Nickname = 'Silver Wheel';

-- ? How many arms does GC 410 have, and how wide is it?
-- ? Show the number of arms and diameter of the galaxy with catalogue number GC 410.
SELECT NumArms, DiamKly FROM Galaxy WHERE CatNo = 'GC 410';

-- ? How many supernovae has GC 410 hosted?
-- ? Count the supernovas in the galaxy with catalogue number GC 410.
SELECT count(*) FROM Galaxy AS T1 JOIN Supernova AS T2 ON T1.GalId = T2.Host WHERE T1.CatNo = 'GC 410';

-- ? List the nicknames of the galaxies that orbit the Silver Wheel, closest first.
-- ? What are the nicknames of the satellites of Silver Wheel, in ascending order of separation?
SELECT T1.Nickname FROM Galaxy AS T1 JOIN Orbit AS T2 ON T1.GalId = T2.Satellite JOIN Galaxy AS T3 ON T2.Parent = T3.GalId WHERE T3.Nickname = 'Silver Wheel' ORDER BY T2.SepKly ASC;

-- ? Which galaxy does the Little Smudge orbit, and how fast? Give the nickname and the speed.
-- ? Show the nickname of the parent of the satellite Little Smudge and the orbit speed.
SELECT T3.Nickname, T2.SpeedKms FROM Galaxy AS T1 JOIN Orbit AS T2 ON T1.GalId = T2.Satellite JOIN Galaxy AS T3 ON T2.Parent = T3.GalId WHERE T1.Nickname = 'Little Smudge';

-- ? Which galaxy has the most satellites? List the id, catalogue number and morphology.
-- ? Give the id, catalog number and morphology of the galaxy orbited by the largest number of galaxies.
SELECT T1.GalId, T1.CatNo, T1.Morphology FROM Galaxy AS T1 JOIN Orbit AS T2 ON T1.GalId = T2.Parent GROUP BY T1.GalId ORDER BY count(*) DESC LIMIT 1;

-- ? Find the catalogue numbers of barred Spiral galaxies with more than 2 arms.
-- ? Which galaxies of Spiral morphology have a bar and over 2 arms? Give their catalog numbers.
SELECT CatNo FROM Galaxy WHERE Barred = 'T' AND Morphology = 'Spiral' AND NumArms > 2;

-- ? Find the catalogue numbers of barred Spiral galaxies with more than 2 supernovae.
-- ? Which galaxies of Spiral morphology have a bar and hosted over 2 supernovas? Give their catalog numbers.
SELECT T1.CatNo FROM Galaxy AS T1 JOIN Supernova AS T2 ON T1.GalId = T2.Host WHERE T1.Barred = 'T' AND T1.Morphology = 'Spiral' GROUP BY T1.GalId HAVING count(*) > 2;

-- ? What are the name and radius of the richest cluster?
-- ? Which cluster has the highest richness? Show its name and radius.
SELECT Name, RadiusMpc FROM Cluster ORDER BY Richness DESC LIMIT 1;

-- ? What are the name and radius of the cluster whose galaxies have the greatest total stellar mass?
-- ? Which cluster has the highest sum of stellar mass over its members? Show its name and radius.
SELECT T1.Name, T1.RadiusMpc FROM Cluster AS T1 JOIN Galaxy AS T2 ON T1.ClusterId = T2.MemberOf GROUP BY T1.ClusterId ORDER BY sum(T2.StellarMass) DESC LIMIT 1;

-- ? Who found the supernova that stayed visible the longest, and in what year?
-- ? Give the finder and year of the supernova with the most days visible.
SELECT Finder, Yr FROM Supernova ORDER BY DaysVisible DESC LIMIT 1;

-- ? Who found the most supernovae between 1990 and 2010?
-- ? Which finder has the largest number of supernovas in the years from 1990 to 2010?
SELECT Finder FROM Supernova WHERE Yr BETWEEN 1990 AND 2010 GROUP BY Finder ORDER BY count(*) DESC LIMIT 1;

-- ? Show the designation, type and peak magnitude of the supernovae in the Great Anvil cluster. Add the nickname of the host.
-- ? For supernovas hosted by a member of Great Anvil, list designation, type, peak magnitude and the galaxy's nickname.
SELECT T3.Designation, T3.Type, T3.PeakMag, T2.Nickname FROM Cluster AS T1 JOIN Galaxy AS T2 ON T1.ClusterId = T2.MemberOf JOIN Supernova AS T3 ON T2.GalId = T3.Host WHERE T1.Name = 'Great Anvil';

-- ? Which galaxies hosted supernovae of both type Ia and type II? Give the nicknames.
-- ? List the nicknames of galaxies with a type Ia supernova and also a type II supernova.
SELECT T1.Nickname FROM Galaxy AS T1 JOIN Supernova AS T2 ON T1.GalId = T2.Host WHERE T2.Type = 'Ia' INTERSECT SELECT T1.Nickname FROM Galaxy AS T1 JOIN Supernova AS T2 ON T1.GalId = T2.Host WHERE T2.Type = 'II';

-- ? Which galaxies have hosted no supernova since 2000? Give the nicknames.
-- ? List the nicknames of galaxies without any supernova in the year 2000 or later.
SELECT Nickname FROM Galaxy WHERE GalId NOT IN (SELECT Host FROM Supernova WHERE Yr >= 2000);

-- ? Which different galaxies hosted a supernova before 2000? Give the nicknames.
-- ? List the distinct nicknames of galaxies with some supernova earlier than the year 2000.
SELECT DISTINCT T1.Nickname FROM Galaxy AS T1 JOIN Supernova AS T2 ON T1.GalId = T2.Host WHERE T2.Yr < 2000;

-- ? For each morphology, what are the number of galaxies and the smallest and largest diameters?
-- ? Show every morphology with its galaxy count, minimum diameter and maximum diameter.
SELECT Morphology, count(*), min(DiamKly), max(DiamKly) FROM Galaxy GROUP BY Morphology;

-- ? How many Elliptical galaxies belong to the cluster with the hottest gas?
-- ? Count the Elliptical members of the cluster whose gas temperature is highest.
SELECT count(*) FROM Galaxy WHERE Morphology = 'Elliptical' AND MemberOf = (SELECT ClusterId FROM Cluster ORDER BY GasTempKev DESC LIMIT 1);

-- ? What is the average stellar mass of the galaxies that orbit another galaxy?
-- ? Find the mean stellar mass of satellite galaxies.
SELECT avg(StellarMass) FROM Galaxy WHERE GalId IN (SELECT Satellite FROM Orbit);

-- ? What is the average stellar mass of the galaxies that nothing orbits?
-- ? Find the mean stellar mass of galaxies that are not the parent of any satellite.
SELECT avg(StellarMass) FROM Galaxy WHERE GalId NOT IN (SELECT Parent FROM Orbit);

-- ? List the catalogue numbers of galaxies with a higher redshift than their own cluster.
-- ? Which galaxies have a redshift exceeding that of the cluster they belong to? Give catalog numbers.
SELECT T2.CatNo FROM Cluster AS T1 JOIN Galaxy AS T2 ON T1.ClusterId = T2.MemberOf WHERE T2.Redshift > T1.Redshift;

-- ? Which supernova types stay visible for more than 100 days on average? Show the mean peak magnitude as well.
-- ? Give the type and average peak magnitude for supernova types whose average days visible is over 100.
SELECT Type, avg(PeakMag) FROM Supernova GROUP BY Type HAVING avg(DaysVisible) > 100;

-- ? Name the clusters with a radius over 2 that contain no Dwarf Irregular galaxy.
-- ? Which clusters have no member of morphology Dwarf Irregular and a radius above 2? List names.
SELECT Name FROM Cluster WHERE RadiusMpc > 2 AND ClusterId NOT IN (SELECT MemberOf FROM Galaxy WHERE Morphology = 'Dwarf Irregular');

-- ? In how many different clusters has Rosa Tell found a supernova?
-- ? Count the distinct clusters of the galaxies hosting supernovas whose finder is Rosa Tell.
SELECT count(DISTINCT T1.MemberOf) FROM Galaxy AS T1 JOIN Supernova AS T2 ON T1.GalId = T2.Host WHERE T2.Finder = 'Rosa Tell';

-- ? Show the nicknames and diameters of galaxies more massive than the Silver Wheel, from small diameter to large.
-- ? Which galaxies have a greater stellar mass than Silver Wheel? List nickname and diameter sorted by diameter ascending.
SELECT Nickname, DiamKly FROM Galaxy WHERE StellarMass > (SELECT StellarMass FROM Galaxy WHERE Nickname = 'Silver Wheel') ORDER BY DiamKly ASC;

-- ? Give the ids of galaxies that have a satellite or have hosted a type Ia supernova.
-- ? Which galaxy ids are either the parent in an orbit or the host of a supernova of type Ia?
SELECT Parent FROM Orbit UNION SELECT Host FROM Supernova WHERE Type = 'Ia';

-- ? Which cluster has had the fewest supernovae in unbarred galaxies? Show its name and that number.
-- ? Counting supernovas whose host has no bar, give the name of the cluster with the least and the count.
SELECT T1.Name, count(*) FROM Cluster AS T1 JOIN Galaxy AS T2 ON T1.ClusterId = T2.MemberOf JOIN Supernova AS T3 ON T2.GalId = T3.Host WHERE T2.Barred = 'F' GROUP BY T1.ClusterId ORDER BY count(*) ASC LIMIT 1;

-- ? What is the morphology of the fastest moving satellite?
-- ? Give the morphology of the satellite galaxy in the orbit with the highest speed.
SELECT T1.Morphology FROM Galaxy AS T1 JOIN Orbit AS T2 ON T1.GalId = T2.Satellite ORDER BY T2.SpeedKms DESC LIMIT 1;

-- ? List the designations of supernovae of the same year as SN 2016c that were not found by Kenji Aral.
-- ? Which supernovas share their year with SN 2016c and have a finder other than Kenji Aral? Show designations.
SELECT Designation FROM Supernova WHERE Yr = (SELECT Yr FROM Supernova WHERE Designation = 'SN 2016c') AND Finder != 'Kenji Aral';

-- ? How many galaxies have at least 3 satellites within 200 thousand light years?
-- ? Count the parent galaxies with 3 or more orbits at a separation of no more than 200.
SELECT count(*) FROM (SELECT Parent FROM Orbit WHERE SepKly <= 200 GROUP BY Parent HAVING count(*) >= 3);
