CREATE TABLE Cemetery (Cemetery_ID int PRIMARY KEY, Name text, Town text, Area_Hectares real, Year_Consecrated int, Still_Open text);
CREATE TABLE Plot (Plot_ID int PRIMARY KEY, Cemetery_ID int REFERENCES Cemetery(Cemetery_ID), Section text, Price real, Owner text);
CREATE TABLE Burial (Burial_ID int PRIMARY KEY, Plot_ID int REFERENCES Plot(Plot_ID), Name text, Year_Born int, Year_Died int, Birthplace text, Place_of_Death text, Trade text);
CREATE TABLE Memorial (Memorial_ID int PRIMARY KEY, Plot_ID int REFERENCES Plot(Plot_ID), Stone text, Height_cm int, Mason text, Inscription text);
INSERT INTO Cemetery VALUES (1,'Yew Hill','Brantham',12.5,1848,'Yes'),(2,'Quiet Acre','Sedley',3,1790,'No'),(3,'Larkfield','Brantham',20,1962,'Yes');
INSERT INTO Plot VALUES (1,1,'North',900,'Mabel Corder'),(2,1,'Chapel',2400,'Hugh Tarrant'),(3,2,'North',500,'Mabel Corder'),(4,3,'Meadow',1300,NULL);
INSERT INTO Burial VALUES (1,1,'Josiah Corder',1840,1911,'Sedley','Brantham','Cooper'),(2,1,'Ann Corder',1846,1930,'Brantham','Brantham','Weaver'),(3,2,'Silas Tarrant',1901,1944,'Holm','Sedley','Sailor'),(4,3,'Mercy Dole',1788,1851,'Sedley','Holm','Weaver');
INSERT INTO Memorial VALUES (1,1,'Granite',110,'Eli Stroud','Beloved parents'),(2,2,'Marble',240,'Eli Stroud','Home from the sea'),(3,3,'Slate',70,'Nat Pryor','At rest');

-- ? Give the name of the cemetery containing the burial of Silas Tarrant.
-- ? In which graveyard does Silas Tarrant lie?
SELECT T1.Name FROM Cemetery AS T1 JOIN Plot AS T2 ON T1.Cemetery_ID = T2.Cemetery_ID JOIN Burial AS T3 ON T2.Plot_ID = T3.Plot_ID WHERE T3.Name = 'Silas Tarrant';

-- ? List the names in burials with birthplace Sedley.
-- ? Which of the deceased were born in Sedley?
SELECT Name FROM Burial WHERE Birthplace = 'Sedley';

-- ? How many burials have Brantham as place of death and a year died after 1920?
-- ? Count the people who passed away in Brantham later than 1920.
SELECT count(*) FROM Burial WHERE Place_of_Death = 'Brantham' AND Year_Died > 1920;

-- ? Count the plots with no burial.
-- ? How many graves are still empty?
SELECT count(*) FROM Plot WHERE Plot_ID NOT IN (SELECT Plot_ID FROM Burial);

-- ? Which mason has the most memorials?
-- ? Who carved the most headstones?
SELECT Mason FROM Memorial GROUP BY Mason ORDER BY count(*) DESC LIMIT 1;

-- ? Show places that are both a birthplace and a place of death.
-- ? Where was someone born and someone also died?
SELECT Birthplace FROM Burial INTERSECT SELECT Place_of_Death FROM Burial;

-- ? For each cemetery, give its name and average plot price.
-- ? Name each graveyard and tell me what a grave there costs on average.
SELECT T1.Name, avg(T2.Price) FROM Cemetery AS T1 JOIN Plot AS T2 ON T1.Cemetery_ID = T2.Cemetery_ID GROUP BY T1.Cemetery_ID;

-- ? Which buried person has the largest difference between year died and year born?
-- ? Who lived the longest?
SELECT Name FROM Burial ORDER BY Year_Died - Year_Born DESC LIMIT 1;

-- ? Return the trade, name and year died for all burials.
-- ? What did each of the dead do for a living, who were they, and when did they die?
SELECT Trade, Name, Year_Died FROM Burial;

-- ? What is the inscription of the memorial on the plot of Mercy Dole's burial?
-- ? What is written on the headstone of Mercy Dole?
SELECT T2.Inscription FROM Burial AS T1 JOIN Memorial AS T2 ON T1.Plot_ID = T2.Plot_ID WHERE T1.Name = 'Mercy Dole';

-- ? Find the cemeteries whose area is greater than that of Yew Hill.
-- ? Which graveyards are bigger than Yew Hill?
SELECT Name FROM Cemetery WHERE Area_Hectares > (SELECT Area_Hectares FROM Cemetery WHERE Name = 'Yew Hill');

-- ? List the owners of at least 2 plots.
-- ? Who holds 2 or more graves?
SELECT Owner FROM Plot GROUP BY Owner HAVING count(*) >= 2;

-- ? Who is the owner of the plot with the memorial of greatest height?
-- ? To whom does the grave with the tallest monument belong?
SELECT T1.Owner FROM Plot AS T1 JOIN Memorial AS T2 ON T1.Plot_ID = T2.Plot_ID ORDER BY T2.Height_cm DESC LIMIT 1;

-- ? Name the cemeteries with a plot in the North section but none in the Chapel section.
-- ? Which graveyards have graves in a North part and not in a Chapel part?
SELECT T1.Name FROM Cemetery AS T1 JOIN Plot AS T2 ON T1.Cemetery_ID = T2.Cemetery_ID WHERE T2.Section = 'North' EXCEPT SELECT T1.Name FROM Cemetery AS T1 JOIN Plot AS T2 ON T1.Cemetery_ID = T2.Cemetery_ID WHERE T2.Section = 'Chapel';

-- ? Of the cemeteries still open, which has the earliest year consecrated?
-- ? What is the oldest graveyard that remains in use?
SELECT Name FROM Cemetery WHERE Still_Open = 'Yes' ORDER BY Year_Consecrated LIMIT 1;

-- ? Show the total area of cemeteries for each town.
-- ? How many hectares of burial ground are there per town?
SELECT sum(Area_Hectares), Town FROM Cemetery GROUP BY Town;

-- ? Count the Granite memorials in the cemetery Yew Hill.
-- ? How many headstones at Yew Hill are made of granite?
SELECT count(*) FROM Cemetery AS T1 JOIN Plot AS T2 ON T1.Cemetery_ID = T2.Cemetery_ID JOIN Memorial AS T3 ON T2.Plot_ID = T3.Plot_ID WHERE T3.Stone = 'Granite' AND T1.Name = 'Yew Hill';

-- ? Give the section and price of plots that have no memorial.
-- ? Where are the unmarked graves, by section, and what does each cost?
SELECT Section, Price FROM Plot WHERE Plot_ID NOT IN (SELECT Plot_ID FROM Memorial);

-- ? Which masons made a memorial whose inscription contains sea?
-- ? Who carved an epitaph that mentions the word sea?
SELECT Mason FROM Memorial WHERE Inscription LIKE '%sea%';

-- ? What are the name and town of the cemetery with the most burials?
-- ? Which graveyard holds the most dead, and where is it?
SELECT T1.Name, T1.Town FROM Cemetery AS T1 JOIN Plot AS T2 ON T1.Cemetery_ID = T2.Cemetery_ID JOIN Burial AS T3 ON T2.Plot_ID = T3.Plot_ID GROUP BY T1.Cemetery_ID ORDER BY count(*) DESC LIMIT 1;

-- ? For each trade, count the burials with year born before 1900.
-- ? By occupation, how many of the dead were born before 1900?
SELECT Trade, count(*) FROM Burial WHERE Year_Born < 1900 GROUP BY Trade;

-- ? List the stone and mason of memorials with a height under the average.
-- ? What are the shorter-than-average monuments made of, and who carved them?
SELECT Stone, Mason FROM Memorial WHERE Height_cm < (SELECT avg(Height_cm) FROM Memorial);

-- ? Find masons with both a Granite and a Marble memorial.
-- ? Who has worked in granite and in marble too?
SELECT Mason FROM Memorial WHERE Stone = 'Granite' INTERSECT SELECT Mason FROM Memorial WHERE Stone = 'Marble';

-- ? Show the names in burials on plots whose owner is Mabel Corder, ordered by year died.
-- ? Who lies in the graves belonging to Mabel Corder? Start from the earliest death.
SELECT T2.Name FROM Plot AS T1 JOIN Burial AS T2 ON T1.Plot_ID = T2.Plot_ID WHERE T1.Owner = 'Mabel Corder' ORDER BY T2.Year_Died;

-- ? Which buried people have a birthplace equal to their place of death?
-- ? Who died in the very place where they were born?
SELECT Name FROM Burial WHERE Birthplace = Place_of_Death;

-- ? Give the year consecrated, town and name of each cemetery.
-- ? When was each graveyard dedicated, where is it, and what is it called?
SELECT Year_Consecrated, Town, Name FROM Cemetery;

-- ? List the ids and owners of plots with more than 1 burial.
-- ? Which graves hold more than 1 person? Give the id and who holds the title.
SELECT T1.Plot_ID, T1.Owner FROM Plot AS T1 JOIN Burial AS T2 ON T1.Plot_ID = T2.Plot_ID GROUP BY T1.Plot_ID HAVING count(*) > 1;

-- ? Which section has the lowest average price?
-- ? In what part of the grounds are graves cheapest on average?
SELECT Section FROM Plot GROUP BY Section ORDER BY avg(Price) LIMIT 1;

-- ? Find the plot ids with a Slate memorial or a burial whose trade is Sailor.
-- ? Which graves either have a slate headstone or hold a sailor? Give ids.
SELECT Plot_ID FROM Memorial WHERE Stone = 'Slate' UNION SELECT Plot_ID FROM Burial WHERE Trade = 'Sailor';

-- ? What are the highest and lowest price of plots in the North section?
-- ? How much are the dearest and the cheapest graves in North?
SELECT max(Price), min(Price) FROM Plot WHERE Section = 'North';

-- ? Show the buried people whose year died is earlier than the year born of Silas Tarrant.
-- ? Who was already dead before Silas Tarrant was born?
SELECT Name FROM Burial WHERE Year_Died < (SELECT Year_Born FROM Burial WHERE Name = 'Silas Tarrant');

-- ? Return the different owners of plots in cemeteries of the town Sedley.
-- ? Which distinct people hold a grave in Sedley?
SELECT DISTINCT T2.Owner FROM Cemetery AS T1 JOIN Plot AS T2 ON T1.Cemetery_ID = T2.Cemetery_ID WHERE T1.Town = 'Sedley';
